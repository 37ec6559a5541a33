import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { DeskEntry } from "../../generated/http";
import { placeName } from "../../tournament/names";
import { Banner, Button, Dialog, Form, SubmitButton } from "../../ui";
import { endsWith, useOrders } from "./desk";
import type { DialogProps } from "./PlayerDialogs";

/** T11: several in one hand or round, from the best place down. */
export function KnockOutDialog({ tournament, chosen, onClose, onDone }: DialogProps & { chosen: DeskEntry[] }) {
  const intl = useIntl();
  const { send } = useOrders(tournament);
  const [ties, setTies] = useState(() => chosen.map((entry) => [entry]));
  const survivors = tournament.progress.left - chosen.length;

  /** Takes the entry out of its place, and either ties it with the place above or puts it ahead of that. */
  function raise(entry: DeskEntry, from: number, tie: boolean) {
    const to = !tie && ties[from]?.length !== 1 ? from : from - 1;
    const rest = ties.map((others) => others.filter((other) => other !== entry));
    const moved = tie ? rest.with(to, [...(rest[to] ?? []), entry]) : rest.toSpliced(to, 0, [entry]);
    setTies(moved.filter((others) => others.length > 0));
  }

  const out = ties.map((tie) => tie.map(({ id }) => id)).reverse();
  const title = <FormattedMessage id="liveDesk.knockOut" defaultMessage="Knock out" />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => send({ type: "knock-out", out }).then(onDone)}>
        {chosen.length > 1 && (
          <p className="soft">
            <FormattedMessage
              id="liveDesk.orderHint"
              defaultMessage="Whoever began the hand with more chips takes the better place. Equal stacks tie."
            />
          </p>
        )}
        <ul className="desk-order">
          {ties.flatMap((tie, index) =>
            tie.map((entry) => (
              <li key={entry.id} className="desk-line">
                <p>
                  <bdi>{entry.nickname}</bdi>
                  <small>
                    {placeName(intl, survivors + ties.slice(0, index).flat().length + 1, undefined, tie.length > 1)}
                  </small>
                </p>
                {(index > 0 || tie.length > 1) && (
                  <Button onPress={() => raise(entry, index, false)}>
                    <FormattedMessage id="liveDesk.higher" defaultMessage="Had more" />
                  </Button>
                )}
                {index > 0 && (
                  <Button onPress={() => raise(entry, index, true)}>
                    <FormattedMessage id="liveDesk.tie" defaultMessage="Had the same" />
                  </Button>
                )}
              </li>
            )),
          )}
        </ul>
        {endsWith(tournament, survivors) && (
          <Banner tone="accent">
            <FormattedMessage id="liveDesk.ends" defaultMessage="This ends the tournament, and cannot be undone." />
          </Banner>
        )}
        <SubmitButton variant="danger">{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
