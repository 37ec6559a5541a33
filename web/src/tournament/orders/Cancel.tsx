import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { answer, api } from "../../api/client";
import { refreshSession } from "../../api/session";
import type { Payment, SettlementPreview } from "../../generated/http";
import { Loaded } from "../../people/Loaded";
import { useAction } from "../../people/useAction";
import { Banner, Button, Checkbox, Dialog, Form, SubmitButton } from "../../ui";
import { giveOrder, type Tournament } from "../details";
import { playDayName } from "../names";
import { Pager } from "../Pager";
import { useSum } from "../paying";
import type { OrderProps } from "./OrderDialog";

const PAGE_SIZE = 50;

const rules = defineMessages({
  X1: { id: "cancel.x1", defaultMessage: "Everyone is refunded" },
  X2: {
    id: "cancel.x2",
    defaultMessage: "Those still in are refunded, and share equally the buy-ins of those who are out",
  },
  X3: {
    id: "cancel.x3",
    defaultMessage:
      "Those still in get their buy-ins and boosts back out of the drawn prize, and share the rest by chips. From a prize of 1,000, each first gets a tenth of that rest",
  },
  X4: {
    id: "cancel.x4",
    defaultMessage:
      "Those still in get a refund and, once in the money, the next prize. They share the rest half equally and half by chips",
  },
  X5: {
    id: "cancel.x5",
    defaultMessage:
      "Those still in get a refund, the bounty on their own head and, once in the money, the next prize. They share the rest half equally and half by chips",
  },
  X6: {
    id: "cancel.x6",
    defaultMessage:
      "Entries for a Day 1 to come are only refunded. Those with chips get a refund, any bounty on their head and, once in the money, the next prize. They share the rest of every Day 1’s money, without the guarantee, half equally and half by chips",
  },
  X7: {
    id: "cancel.x7",
    defaultMessage:
      "Those still in get back anything they paid and, once in the money, the next prize. They share the rest of the house’s prize pool half equally and half by chips",
  },
  deal: {
    id: "cancel.afterDeal",
    defaultMessage:
      "The deal stands. Those still in get any bounty on their own head, and share what is left half equally and half by chips",
  },
});

const parts: Record<"refund" | "next_prize" | "bounty" | "share", MessageDescriptor> = defineMessages({
  refund: { id: "cancel.refund", defaultMessage: "refund {sum}" },
  next_prize: { id: "cancel.nextPrize", defaultMessage: "next prize {sum}" },
  bounty: { id: "cancel.bounty", defaultMessage: "bounty {sum}" },
  share: { id: "cancel.share", defaultMessage: "share {sum}" },
});

function PaymentRow({ payment, tournament: { currency, progress } }: { payment: Payment; tournament: Tournament }) {
  const intl = useIntl();
  const sum = useSum(currency);
  const { nickname, chips, amount, ticket, refund, day } = payment;
  const about = [
    progress.days.length > 0 && playDayName(intl, progress.days, day),
    chips > 0 && intl.formatMessage({ id: "cancel.stack", defaultMessage: "stack {chips, number}" }, { chips }),
  ].filter(Boolean);
  const madeOf = (Object.keys(parts) as (keyof typeof parts)[])
    .filter((part) => payment[part] > 0)
    .map((part) => intl.formatMessage(parts[part], { sum: sum(payment[part]) }).replaceAll(" ", "\u00a0"));
  return (
    <tr>
      <th scope="row">
        {nickname}
        <small>{about.join(" · ")}</small>
      </th>
      <td className="made-of">
        {sum(amount)}
        <small>
          {amount > 0 && amount === refund ? (
            <FormattedMessage id="cancel.plainRefund" defaultMessage="refund" />
          ) : (
            madeOf.join(" + ")
          )}
        </small>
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
  );
}

function Payments({ preview: { payments }, tournament }: { preview: SettlementPreview; tournament: Tournament }) {
  const [offset, setOffset] = useState(0);
  return (
    <>
      <table className="figure-table">
        <thead>
          <tr>
            <th scope="col" className="words">
              <FormattedMessage id="standings.player" defaultMessage="Player" />
            </th>
            <th scope="col">
              <FormattedMessage id="cancel.gets" defaultMessage="Gets" />
            </th>
          </tr>
        </thead>
        <tbody>
          {payments.slice(offset, offset + PAGE_SIZE).map((payment) => (
            <PaymentRow key={payment.entry} payment={payment} tournament={tournament} />
          ))}
        </tbody>
      </table>
      <Pager total={payments.length} size={PAGE_SIZE} offset={offset} onTurn={setOffset} />
    </>
  );
}

function Satellites({ names = [] }: { names?: string[] }) {
  const intl = useIntl();
  if (names.length === 0) return null;
  return (
    <Banner tone="accent">
      <FormattedMessage
        id="cancel.satellites"
        defaultMessage="{count, plural, one {Its satellite {names} is} other {Its satellites {names} are}} cancelled and refunded too."
        values={{ count: names.length, names: intl.formatList(names) }}
      />
    </Banner>
  );
}

function Settlement({ preview, tournament }: { preview: SettlementPreview; tournament: Tournament }) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  const { rule, payments, house_adds, after_deal } = preview;
  if (payments.length === 0)
    return <FormattedMessage tagName="p" id="cancel.nobody" defaultMessage="Nobody has entered, so nothing is owed." />;
  return (
    <>
      <p className="soft small">
        <FormattedMessage
          id="cancel.rule"
          defaultMessage="{terms} (rule {rule}). That is {total} in all{house, select, adds {, of which the house adds {sum}} keeps {, and the house keeps {sum}} other {}}."
          values={{
            rule,
            terms: intl.formatMessage(rules[after_deal ? "deal" : (rule as keyof typeof rules)]),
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
  const { game, settings, progress } = tournament;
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
                  defaultMessage="Play is paused. The figures change if a hand is still being finished."
                />
              </Banner>
            )}
            <Settlement preview={preview} tournament={tournament} />
            <Satellites names={preview.satellites} />
            {preview.needs_agreement && (
              <p className="soft small">
                <FormattedMessage
                  id="cancel.needsAgreement"
                  defaultMessage="As you have entered, another member of staff or most of the other players must agree within two minutes."
                />
              </p>
            )}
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
                {preview.needs_agreement ? (
                  <FormattedMessage id="cancel.ask" defaultMessage="Ask the others to cancel" />
                ) : (
                  <FormattedMessage id="cancel.submit" defaultMessage="Cancel it and settle" />
                )}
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
