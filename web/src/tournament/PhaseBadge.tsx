import { FormattedMessage } from "react-intl";
import type { Progress } from "../generated/socket";
import { Badge } from "../ui";

export function PhaseBadge({ phase, late = false }: { phase: Progress["phase"]; late?: boolean }) {
  const state = phase === "running" && late ? "late" : phase;
  return (
    <Badge tone={state === "registering" || state === "late" ? "good" : state === "cancelled" ? "bad" : "plain"}>
      <FormattedMessage
        id="tournament.phase"
        defaultMessage="{state, select, announced {Announced} registering {Registering} late {Late registration} running {Running} adjourned {Between days} finished {Finished} other {Cancelled}}"
        values={{ state }}
      />
    </Badge>
  );
}
