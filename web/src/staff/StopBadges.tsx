import { defineMessages, FormattedMessage, type MessageDescriptor } from "react-intl";
import type { MemberRow } from "../generated/http";
import { Badge } from "../ui";

const names: Record<MemberRow["stops"][number] | "debt", MessageDescriptor> = defineMessages({
  barred: { id: "stopBadge.barred", defaultMessage: "Barred" },
  "barred-multi-player": { id: "stopBadge.barredMultiPlayer", defaultMessage: "House games only" },
  frozen: { id: "stopBadge.frozen", defaultMessage: "Frozen" },
  excluded: { id: "stop.excluded", defaultMessage: "Self-excluded" },
  "on-break": { id: "stop.onBreak", defaultMessage: "On a break" },
  "time-limit": { id: "stop.timeLimit", defaultMessage: "Time limit used up" },
  debt: { id: "stopBadge.debt", defaultMessage: "In debt" },
});

/** The gravest thing that keeps a member from play, and any debt. */
export function StopBadges({ member: { stops, in_debt } }: { member: MemberRow }) {
  return [...stops.slice(0, 1), ...(in_debt ? (["debt"] as const) : [])].map((kind) => (
    <Badge key={kind} tone="bad">
      <FormattedMessage {...names[kind]} />
    </Badge>
  ));
}
