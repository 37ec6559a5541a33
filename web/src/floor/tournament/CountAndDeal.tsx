import { useState } from "react";
import { FormattedMessage, FormattedNumber, useIntl } from "react-intl";
import type { DealTerms } from "../../generated/socket";
import { parseAmount } from "../../money/amount";
import { useSum } from "../../tournament/paying";
import { Banner, Button, Form, SubmitButton, TextField } from "../../ui";
import { bySeat, spotName, useOrders, type DeskProps } from "./desk";

function Terms({ tournament, terms }: Pick<DeskProps, "tournament"> & { terms: DealTerms }) {
  const sum = useSum(tournament.currency);
  const { press, isPending } = useOrders(tournament);
  const close = (accepted: boolean) => press({ type: "close-deal", terms: terms.id, accepted });
  return (
    <div className="stack">
      <table className="figure-table desk-figures">
        <thead>
          <tr>
            <th scope="col" className="words">
              <FormattedMessage id="liveDesk.player" defaultMessage="Player" />
            </th>
            <th scope="col">
              <FormattedMessage id="liveDesk.chips" defaultMessage="Chips" />
            </th>
            <th scope="col">
              <FormattedMessage id="liveDesk.gets" defaultMessage="Gets" />
            </th>
          </tr>
        </thead>
        <tbody>
          {terms.shares.map(({ entry, nickname, stack, amount }) => (
            <tr key={entry}>
              <th scope="row">{nickname}</th>
              <td>
                <FormattedNumber value={stack} />
              </td>
              <td>{sum(amount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft">
        <FormattedMessage
          id="liveDesk.terms"
          defaultMessage="By the Independent Chip Model. If all accept, it is paid at once and cannot be undone, and {reserve, plural, =0 {the tournament ends} other {play goes on for {sum}}}."
          values={{ reserve: terms.reserve, sum: sum(terms.reserve) }}
        />
      </p>
      <div className="row">
        <Button size="large" variant="primary" isPending={isPending} onPress={() => close(true)}>
          <FormattedMessage id="liveDesk.accepted" defaultMessage="All accept" />
        </Button>
        <Button size="large" isPending={isPending} onPress={() => close(false)}>
          <FormattedMessage id="liveDesk.noDeal" defaultMessage="No deal" />
        </Button>
      </div>
    </div>
  );
}

function Count({ tournament, desk }: DeskProps) {
  const intl = useIntl();
  const { send, press, isPending } = useOrders(tournament);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const rows = bySeat(desk).map((entry) => {
    const text = typed[entry.id] ?? (entry.count === null ? "" : intl.formatNumber(entry.count));
    const read = parseAmount(text, { decimals: 0 }, intl.locale);
    return { entry, text, chips: typeof read === "number" ? read : 0, blank: read === "empty" };
  });
  const stacks = rows.flatMap(({ entry, chips }) => (chips > 0 ? { entry: entry.id, chips } : []));
  const total = stacks.reduce((sum, { chips }) => sum + chips, 0);
  const { chips, talks } = tournament.progress;
  const saved = rows.every(({ entry, chips }) => entry.count === chips);
  const problem = intl.formatMessage({ id: "liveDesk.badCount", defaultMessage: "Enter a whole number, from 1." });
  const offer = talks && (
    <Button size="large" variant="primary" isPending={isPending} onPress={() => press({ type: "offer-deal" })}>
      <FormattedMessage id="liveDesk.offer" defaultMessage="Work out a deal" />
    </Button>
  );
  return (
    <Form onSubmit={() => send({ type: "count-stacks", stacks }).then(() => setTyped({}))}>
      <p className="soft small">
        <FormattedMessage
          id="liveDesk.countHint"
          defaultMessage="A deal or a cancellation needs every stack, and a disqualification that player’s. A count pauses the clock, and holds until it runs again.{possible, select, true {} other { Deals are for a final table where all are in the money.}}"
          values={{ possible: String(talks !== null) }}
        />
      </p>
      <div className="desk-counts">
        {rows.map(({ entry, text, chips, blank }) => (
          <TextField
            key={entry.id}
            name={`stack.${entry.id}`}
            label={entry.nickname}
            description={spotName(intl, entry.spot)}
            className="input figure"
            inputMode="numeric"
            value={text}
            problem={blank || chips > 0 ? undefined : problem}
            onChange={(to) => setTyped({ ...typed, [entry.id]: to })}
          />
        ))}
      </div>
      <Banner tone={total === chips ? "good" : "plain"}>
        <FormattedMessage
          id="liveDesk.counted"
          defaultMessage="{total, number} of {chips, number} chips{gap, plural, =0 {} other {: # {over, select, true {too many} other {to go}}}}"
          values={{ total, chips, gap: Math.abs(chips - total), over: String(total > chips) }}
        />
      </Banner>
      {saved ? (
        offer
      ) : (
        <SubmitButton isDisabled={rows.every(({ blank }) => blank)}>
          <FormattedMessage id="liveDesk.saveCount" defaultMessage="Save the count" />
        </SubmitButton>
      )}
    </Form>
  );
}

export function CountAndDeal({ tournament, desk }: DeskProps) {
  const terms = tournament.progress.talks?.terms;
  return terms ? <Terms tournament={tournament} terms={terms} /> : <Count tournament={tournament} desk={desk} />;
}
