import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { useCurrency } from "../../api/session";
import type { Lobby } from "../../generated/http";
import { Badge, Disclosure, LinkButton } from "../../ui";
import { useDirector } from "../director";
import { EnterButton } from "../Enter";
import type { Listed } from "../listings";
import { formatNames } from "../names";
import { entryPath, tournamentPath } from "../paths";
import { useSum } from "../paying";
import { Unregister } from "../Register";
import { OfferBoosts } from "./boosts";
import { prizeRange, TWISTER_PLAYERS } from "./odds";
import "./formats.css";

function Leave({ game, entry }: { game: string; entry: number }) {
  const own = useDirector(game).entries?.entries.find(({ id }) => id === entry);
  return own && <Unregister game={game} entry={own} />;
}

function Card({ listing: { id, name, settings, phase, entrants }, entry }: { listing: Listed; entry?: number }) {
  const intl = useIntl();
  const sum = useSum(useCurrency(settings.currency));
  if (!settings.twister) return null;
  const [least, most] = prizeRange(settings.twister, settings.buy_in).map(sum);
  return (
    <li>
      <div>
        <div className="row">
          <h3>
            <Link href={tournamentPath(id)}>{name}</Link>
          </h3>
          {settings.twister.boost && <Badge tone="accent">{intl.formatMessage(formatNames.boost)}</Badge>}
        </div>
        <p className="soft small">
          <FormattedMessage
            id="twisters.line"
            defaultMessage="Prize {least}–{most} · {phase, select, registering {{entrants}/{players} players} running {In play} other {Not open yet}}"
            values={{ least, most, phase, entrants, players: TWISTER_PLAYERS }}
          />
        </p>
      </div>
      {entry === undefined ? (
        phase === "registering" && <EnterButton game={id} settings={settings} verb="play" variant="plain" />
      ) : phase === "running" ? (
        <LinkButton href={entryPath(id, entry)} variant="primary">
          <FormattedMessage id="twisters.return" defaultMessage="Return" />
        </LinkButton>
      ) : (
        <Leave game={id} entry={entry} />
      )}
    </li>
  );
}

/** F9: those that are filling and the member's own. Other people's games are folded away. */
export function TwisterList({ listings, entered }: { listings: Listed[]; entered: Lobby["entered"] }) {
  if (listings.length === 0) return null;
  const running = ({ phase }: Listed) => Number(phase === "running");
  const sorted = listings.toSorted(
    (a, b) => running(a) - running(b) || a.settings.buy_in - b.settings.buy_in || a.name.localeCompare(b.name),
  );
  const others = sorted.filter((listing) => running(listing) && !entered[listing.id]);
  const cards = (shown: Listed[]) => (
    <ul className="twisters">
      {shown.map((listing) => (
        <Card key={listing.id} listing={listing} entry={entered[listing.id]?.[0]} />
      ))}
    </ul>
  );
  return (
    <section className="stack">
      <div>
        <h2>
          <FormattedMessage {...formatNames.twister} />
        </h2>
        <p className="soft small">
          <FormattedMessage
            id="twisters.about"
            defaultMessage="Three players and a drawn prize. It starts as soon as it is full. Choose a name to see its odds."
          />
        </p>
      </div>
      {cards(sorted.filter((listing) => !others.includes(listing)))}
      {listings.some(({ settings }) => settings.twister?.boost) && <OfferBoosts />}
      {others.length > 0 && (
        <Disclosure
          title={
            <FormattedMessage
              id="twisters.others"
              defaultMessage="{count, number} in play"
              values={{ count: others.length }}
            />
          }
        >
          {cards(others)}
        </Disclosure>
      )}
    </section>
  );
}
