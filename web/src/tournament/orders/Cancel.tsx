import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, FormattedNumber } from "react-intl";
import { answer, api } from "../../api/client";
import { refreshSession } from "../../api/session";
import type { SettlementPreview } from "../../generated/http";
import { Loaded } from "../../people/Loaded";
import { useAction } from "../../people/useAction";
import { Banner, Button, Checkbox, Dialog, Form, SubmitButton } from "../../ui";
import { giveOrder, type Tournament } from "../details";
import { Pager } from "../Pager";
import { useSum } from "../paying";
import type { OrderProps } from "./OrderDialog";

const PAGE_SIZE = 50;

function Payments({ preview: { payments }, tournament }: { preview: SettlementPreview; tournament: Tournament }) {
  const sum = useSum(tournament.currency);
  const [offset, setOffset] = useState(0);
  const started = tournament.progress.started !== null;
  return (
    <>
      <table className="figure-table">
        <thead>
          <tr>
            <th scope="col" className="words">
              <FormattedMessage id="standings.player" defaultMessage="Player" />
            </th>
            {started && (
              <th scope="col">
                <FormattedMessage id="cancel.stack" defaultMessage="Stack" />
              </th>
            )}
            <th scope="col">
              <FormattedMessage id="cancel.gets" defaultMessage="Gets" />
            </th>
          </tr>
        </thead>
        <tbody>
          {payments.slice(offset, offset + PAGE_SIZE).map(({ entry, nickname, chips, amount, ticket }) => (
            <tr key={entry}>
              <th scope="row">{nickname}</th>
              {started && (
                <td className="soft">
                  <FormattedNumber value={chips} />
                </td>
              )}
              <td>
                {sum(amount)}
                {ticket > 0 && (
                  <small>
                    <FormattedMessage
                      id="cancel.ticket"
                      defaultMessage="{ticket} as a ticket"
                      values={{ ticket: sum(ticket) }}
                    />
                  </small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager total={payments.length} size={PAGE_SIZE} offset={offset} onTurn={setOffset} />
    </>
  );
}

function Settlement({ preview, tournament }: { preview: SettlementPreview; tournament: Tournament }) {
  const sum = useSum(tournament.currency);
  const { rule, payments, house_adds } = preview;
  if (payments.length === 0)
    return <FormattedMessage tagName="p" id="cancel.nobody" defaultMessage="Nobody has entered, so nothing is owed." />;
  return (
    <>
      <p className="soft small">
        <FormattedMessage
          id="cancel.rule"
          defaultMessage="{rule, select, X1 {Everyone is refunded} X2 {Those still in are refunded, and share the buy-ins of those who are out} X7 {The house’s prize pool is shared among those still in} other {Those still in are refunded, and share the rest half equally and half by chips}} (rule {rule}). That is {total} in all{house, select, adds {, of which the house adds {sum}} keeps {, and the house keeps {sum}} other {}}."
          values={{
            rule,
            total: sum(payments.reduce((total, { amount }) => total + amount, 0)),
            house: house_adds > 0 ? "adds" : house_adds < 0 ? "keeps" : "even",
            sum: sum(Math.abs(house_adds)),
          }}
        />
      </p>
      <Payments preview={preview} tournament={tournament} />
    </>
  );
}

/** Backing out of a cancellation for which play was paused. */
function ResumeDialog({ tournament, onClose }: OrderProps) {
  const resuming = useAction(() => giveOrder(tournament.game, { type: "pause-play", on: false }).then(onClose));
  return (
    <Dialog title={<FormattedMessage id="cancel.resumeTitle" defaultMessage="Resume play?" />} onClose={onClose}>
      <p className="soft">
        <FormattedMessage id="cancel.resumeText" defaultMessage="The tournament goes on, but it is still paused." />
      </p>
      <div className="columns">
        <Button size="large" onPress={onClose}>
          <FormattedMessage id="cancel.stayPaused" defaultMessage="Stay paused" />
        </Button>
        <Button size="large" variant="primary" isPending={resuming.isPending} onPress={() => resuming.mutate()}>
          <FormattedMessage id="orders.resume" defaultMessage="Resume" />
        </Button>
      </div>
    </Dialog>
  );
}

export function CancelDialog({ tournament, onClose, pausedForIt }: OrderProps & { pausedForIt: boolean }) {
  const { game, settings, progress, own } = tournament;
  const [series, setSeries] = useState(false);
  const [backingOut, setBackingOut] = useState(false);
  const query = useQuery({
    queryKey: ["tournament", game, "settlement"],
    queryFn: () => answer(api.GET("/api/tournaments/{game}/settlement", { params: { path: { game } } })),
    gcTime: 0,
  });

  async function cancel({ revision }: SettlementPreview) {
    try {
      await giveOrder(game, { type: "cancel-tournament", revision, series });
    } catch (error) {
      await query.refetch();
      throw error;
    }
    void refreshSession();
    onClose();
  }

  if (backingOut) return <ResumeDialog tournament={tournament} onClose={onClose} />;
  const backOut = pausedForIt ? () => setBackingOut(true) : onClose;
  return (
    <Dialog title={<FormattedMessage id="cancel.title" defaultMessage="Cancel the tournament?" />} onClose={backOut}>
      <Loaded query={query}>
        {(preview) => (
          <Form currency={tournament.currency} onSubmit={() => cancel(preview)}>
            {progress.phase === "running" && (
              <Banner>
                <FormattedMessage
                  id="cancel.paused"
                  defaultMessage="Play is paused. The figures change if a hand is still being finished.{entered, select, true { As you have entered, another member of staff or most of the other players must agree.} other {}}"
                  values={{ entered: String(own.entries.length > 0) }}
                />
              </Banner>
            )}
            <Settlement preview={preview} tournament={tournament} />
            {(settings.repeat !== null || settings.reopens) && progress.started === null && (
              <Checkbox
                name="series"
                label={<FormattedMessage id="cancel.series" defaultMessage="End the series too" />}
                description={<FormattedMessage id="cancel.seriesHint" defaultMessage="Otherwise the next one opens." />}
                value={series}
                onChange={setSeries}
              />
            )}
            {(settings.repeat !== null || settings.reopens) && progress.started !== null && (
              <p className="soft small">
                <FormattedMessage
                  id="cancel.seriesGoesOn"
                  defaultMessage="This cancels only this one. To end the series, open the next one in the lobby, cancel it, and tick “End the series too”."
                />
              </p>
            )}
            <div className="dialog-foot">
              <SubmitButton variant="danger">
                <FormattedMessage id="cancel.submit" defaultMessage="Cancel it and settle" />
              </SubmitButton>
              <Button variant="quiet" onPress={backOut}>
                <FormattedMessage id="cancel.keep" defaultMessage="Keep the tournament" />
              </Button>
            </div>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
