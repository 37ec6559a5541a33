import { defineMessages, FormattedMessage, FormattedTime, useIntl, type MessageDescriptor } from "react-intl";
import type { DeskLine } from "../../generated/http";
import { noticeText } from "../../tournament/names";
import { useSum } from "../../tournament/paying";
import { EmptyState } from "../../ui";
import type { DeskProps } from "./desk";

const acts: Record<DeskLine["act"], MessageDescriptor> = defineMessages({
  entered: {
    id: "liveDesk.did.entered",
    defaultMessage: "{by} entered {names} for {sum}{cash, select, true { in cash} other {}}.",
  },
  refunded: { id: "liveDesk.did.refunded", defaultMessage: "{by} unregistered {names}, and refunded {sum}." },
  rebuy: {
    id: "liveDesk.did.rebuy",
    defaultMessage: "{by} sold {names} a rebuy for {sum}{cash, select, true { in cash} other {}}.",
  },
  "add-on": {
    id: "liveDesk.did.addOn",
    defaultMessage: "{by} sold {names} an add-on for {sum}{cash, select, true { in cash} other {}}.",
  },
  "add-ons-ended": { id: "liveDesk.did.addOnsEnded", defaultMessage: "{by} ended the add-ons." },
  "knocked-out": { id: "liveDesk.did.knockedOut", defaultMessage: "{by} recorded {names} as out." },
  undone: {
    id: "liveDesk.did.undone",
    defaultMessage: "{by} put {names} back in{amount, plural, =0 {} other {, and took back {sum}}}.",
  },
  "undo-failed": {
    id: "liveDesk.did.undoFailed",
    defaultMessage: "{by} could not put {names} back in: a prize could not be taken back.",
  },
  sent: { id: "liveDesk.did.sent", defaultMessage: "{by} moved {names}." },
  announced: { id: "liveDesk.did.announced", defaultMessage: "{by} announced new seats to {names}." },
  counted: { id: "liveDesk.did.counted", defaultMessage: "{by} counted the chips of {names}." },
  "deal-offered": { id: "liveDesk.did.dealOffered", defaultMessage: "{by} put a deal to {names}." },
  "deal-accepted": { id: "liveDesk.did.dealAccepted", defaultMessage: "{by} recorded that {names} took the deal." },
  "deal-refused": { id: "liveDesk.did.dealRefused", defaultMessage: "{by} recorded that there was no deal." },
  "handed-over": {
    id: "liveDesk.did.handedOver",
    defaultMessage: "{by} {back, select, true {took {sum} back from} other {handed {sum} to}} {names}.",
  },
});

/** The desk's orders and the director's, the latest first. */
export function DeskLog({ tournament, desk }: DeskProps) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  const told = ({ act, by, names, amount = 0, cash }: DeskLine) =>
    intl.formatMessage(acts[act], {
      by,
      amount,
      names: intl.formatList(names),
      sum: sum(Math.abs(amount)),
      cash: String(cash),
      back: String(amount < 0),
    });
  const lines = [
    ...desk.log.map((line) => ({ at: line.at, text: told(line) })),
    ...tournament.notices.map((notice) => ({ at: notice.at, text: noticeText(intl, notice) })),
  ].sort((a, b) => b.at - a.at);
  if (lines.length === 0)
    return <EmptyState title={<FormattedMessage id="liveDesk.noLog" defaultMessage="Every order will show here" />} />;
  return (
    <ul className="desk-log">
      {lines.map(({ at, text }, index) => (
        <li key={index}>
          <span className="soft figure">
            <FormattedTime value={at} />
          </span>
          {text}
        </li>
      ))}
    </ul>
  );
}
