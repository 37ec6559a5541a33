import { FormattedMessage } from "react-intl";
import { Refusal } from "../refusals/refusal";
import { useRefusalText } from "../refusals/useRefusalText";
import { Banner } from "../ui";
import { isOver, type Tournament } from "./details";
import { useWaysToPay } from "./paying";
import { isOpen, verbFor } from "./Register";

/** What the director would answer, unless the member can enter or has no need to. */
function obstacle(tournament: Tournament, lacksSeat: boolean): string | null {
  const { progress, own } = tournament;
  const days = progress.days.length > 0 ? [...progress.days.keys()] : [0];
  const open = days.filter((day) => isOpen(progress, day));
  const holds = own.entries.some(({ status }) => status !== "out");
  if (own.objection === "refused-entry") return own.objection;
  if (holds) return open.length > 0 && own.objection === "no-table-for-entry" ? own.objection : null;
  if (open.length === 0) return progress.phase === "announced" ? null : "registration-closed";
  if (open.some((day) => verbFor(tournament, day))) return lacksSeat ? "seats-only" : null;
  return own.objection ?? "tournament-full";
}

/** Says why there is no way to register. */
export function NoEntry({ tournament }: { tournament: Tournament }) {
  const { game, settings, progress, own } = tournament;
  const refusalText = useRefusalText();
  const ways = useWaysToPay(game, settings);
  const code = obstacle(tournament, settings.seats_only && ways?.length === 0);
  if (!code || isOver(progress)) return null;
  return (
    <Banner>
      {code === "refused-entry" ? (
        <FormattedMessage
          id="register.refused"
          defaultMessage="{how, select, disqualified {Staff have disqualified you.} barred {Staff have barred you from entering again.} other {Staff have refused you entry. If you had registered, you were refunded.}}"
          values={{
            how: own.entries.some((entry) => entry.disqualified)
              ? "disqualified"
              : own.entries.length > 0
                ? "barred"
                : "refused",
          }}
        />
      ) : (
        refusalText(new Refusal(code, { most: settings.entries_at_once + settings.re_entries }))
      )}
    </Banner>
  );
}
