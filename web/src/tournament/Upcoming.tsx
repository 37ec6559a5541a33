import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import type { Lobby } from "../generated/http";
import { Icon } from "../ui";
import { useNow } from "./clock";
import { listed, takesEntries, type Listed } from "./listings";
import { tournamentPath } from "./paths";
import { timeName } from "./times";
import "./lobby.css";

const SOON_MS = 3_600_000;
const MOST_SHOWN = 3;

/** On a phone the list of tournaments is far down, so the member's own and the next to start are named at the top. */
export function Upcoming({ lobby }: { lobby: Lobby }) {
  const intl = useIntl();
  const now = useNow();
  const held = ({ id }: Listed) => Number(id in lobby.entered);
  const soon = (it: Listed) => takesEntries(it) && it.next_start !== null && it.next_start - now < SOON_MS;
  const urgency = (it: Listed) => (it.phase === "running" ? 0 : (it.next_start ?? now));
  const shown = listed(lobby)
    .filter((it) => held(it) || soon(it))
    .sort((a, b) => held(b) - held(a) || urgency(a) - urgency(b))
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  return (
    <nav
      className="upcoming"
      aria-label={intl.formatMessage({
        id: "upcoming.title",
        defaultMessage: "Your tournaments, and the next to start",
      })}
    >
      {shown.map((it) => (
        <Link key={it.id} href={tournamentPath(it.id)}>
          <span>
            <strong>{it.name}</strong>
            <small className="soft">
              <FormattedMessage
                id="upcoming.line"
                defaultMessage="{held, plural, =0 {Starts soon} other {Entered}} · {state, select, running {in play} timed {{when}} other {starts when full}}"
                values={{
                  held: held(it),
                  state: it.phase === "running" ? "running" : it.next_start ? "timed" : "filling",
                  when: timeName(intl, it.next_start ?? now, it.settings.time_zone),
                }}
              />
            </small>
          </span>
          <Icon name="forward" />
        </Link>
      ))}
    </nav>
  );
}
