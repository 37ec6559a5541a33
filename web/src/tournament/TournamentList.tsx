import { lazy, Suspense, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { useCurrency, useMe } from "../api/session";
import type { Lobby } from "../generated/http";
import { bare } from "../lobby/TableList";
import { Fact } from "../lobby/TableRow";
import { useTickets } from "../money/useTickets";
import { gameName } from "../table/games";
import { Badge, Button, EmptyState, LinkButton, TextField } from "../ui";
import { EnterButton } from "./Enter";
import { FormatBadges } from "./formats/FormatBadges";
import { formatGists } from "./formats/gist";
import { TwisterList } from "./formats/TwisterList";
import { listed, type Listed } from "./listings";
import { formatLabels } from "./names";
import { entryPath, TICKETS_PATH, tournamentPath } from "./paths";
import { useSum, useWaysToPay } from "./paying";
import { PhaseBadge } from "./PhaseBadge";
import { fieldName, priceName, seriesName, terms } from "./terms";
import { timeName } from "./times";
import "./lobby.css";

const NewTournament = lazy(() => import("./form/NewTournament").then((form) => ({ default: form.NewTournament })));

const PAGE_SIZE = 10;
const SEARCHABLE_FROM = 8;

interface RowProps {
  listing: Listed;
  /** The member's entries that are not out. */
  held: number[];
}

function WayIn({ listing: { id, name, settings, phase, entrants }, held: [entry] }: RowProps) {
  const intl = useIntl();
  const full = entrants >= settings.max_players;
  const ways = useWaysToPay(id, settings);
  // Once play has begun, only the director knows whether this member may still enter. Flights are chosen on the page.
  const direct = phase === "registering" && !settings.flights && !(settings.seats_only && !ways?.length);
  if (entry === undefined && direct && (!full || settings.waiting_list))
    return <EnterButton game={id} settings={settings} verb={full ? "queue" : "register"} variant="plain" />;
  const playing = entry !== undefined && phase === "running" && !settings.flights && !settings.live;
  const action = intl.formatMessage(
    { id: "tournaments.open", defaultMessage: "{playing, select, true {Return} other {Open}}" },
    { playing: String(playing) },
  );
  return (
    <LinkButton
      href={playing ? entryPath(id, entry) : tournamentPath(id)}
      variant={playing ? "primary" : "plain"}
      label={intl.formatMessage({ id: "lobby.enterTable", defaultMessage: "{action}: {name}" }, { action, name })}
    >
      {action}
    </LinkButton>
  );
}

function Row({ listing, held }: RowProps) {
  const intl = useIntl();
  const { id, name, settings, phase, entrants, pool, next_start } = listing;
  const sum = useSum(useCurrency(settings.currency));
  const filling = phase !== "running" && settings.start === "when-full";
  return (
    <li className="tournament-row">
      <div className="table-about">
        <div className="row">
          <h3>
            <Link href={tournamentPath(id)}>{name}</Link>
          </h3>
          {held.length > 0 ? (
            <Badge tone="accent">
              <FormattedMessage id="tournaments.entered" defaultMessage="You are in" />
            </Badge>
          ) : (
            <PhaseBadge phase={phase} late={listing.late_registration} />
          )}
        </div>
        <p className="soft small">
          {[next_start && timeName(intl, next_start, settings.time_zone), terms.game(intl, settings, sum)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <p className="tournament-about small">
          <FormatBadges settings={settings} />
          {[...formatGists(intl, settings, sum), ...(settings.repeat ? [seriesName(intl, settings, sum)] : [])].join(
            " · ",
          )}
        </p>
      </div>
      <dl className="table-facts">
        <Fact name={<FormattedMessage id="terms.price" defaultMessage="Buy-in" />}>
          {priceName(intl, settings, sum)}
        </Fact>
        <Fact name={<FormattedMessage id="tournament.pool" defaultMessage="Prize pool" />}>{sum(pool)}</Fact>
        <Fact name={<FormattedMessage {...fieldName(settings, phase === "running")} />}>
          <FormattedMessage
            id="tournaments.entrants"
            defaultMessage="{entrants, number}{most, plural, =0 {} other { of #}}"
            values={{ entrants, most: filling ? settings.max_players : 0 }}
          />
        </Fact>
      </dl>
      <WayIn listing={listing} held={held} />
    </li>
  );
}

function Found({ listings, entered }: { listings: Listed[]; entered: Lobby["entered"] }) {
  const intl = useIntl();
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(PAGE_SIZE);
  const wanted = bare(search).split(/\s+/).filter(Boolean);
  const playing = ({ id, phase }: Listed) => Number(phase === "running" && Boolean(entered[id]?.length));
  const found = listings
    .filter(({ name, settings }) =>
      wanted.every((word) =>
        bare([name, gameName(intl, settings), ...formatLabels(intl, settings)].join(" ")).includes(word),
      ),
    )
    .sort((a, b) => playing(b) - playing(a) || (a.next_start ?? 0) - (b.next_start ?? 0));
  return (
    <>
      {(listings.length >= SEARCHABLE_FROM || search) && (
        <TextField
          name="search"
          type="search"
          label={intl.formatMessage({ id: "tournaments.search", defaultMessage: "Find a tournament" })}
          value={search}
          onChange={setSearch}
        />
      )}
      {found.length > 0 ? (
        <ul className="rows">
          {found.slice(0, count).map((listing) => (
            <Row key={listing.id} listing={listing} held={entered[listing.id] ?? []} />
          ))}
        </ul>
      ) : (
        <EmptyState title={<FormattedMessage id="tournaments.noMatch" defaultMessage="No tournament matches that" />} />
      )}
      {found.length > count && (
        <Button onPress={() => setCount(count + PAGE_SIZE)}>
          <FormattedMessage id="lobby.more" defaultMessage="Show more" />
        </Button>
      )}
    </>
  );
}

export function TournamentList({ lobby, hosts }: { lobby: Lobby; hosts: boolean }) {
  const [creating, setCreating] = useState(false);
  const { entered } = lobby;
  const all = listed(lobby);
  const listings = all.filter(({ settings }) => !settings.twister);
  const tickets = useTickets(useMe().id)?.length ?? 0;
  return (
    <>
      <section className="stack">
        <div className="row spread">
          <div>
            <h2>
              <FormattedMessage id="tournaments.title" defaultMessage="Tournaments" />
            </h2>
            <p className="row soft small tournament-links">
              {listings.length === 0 && !hosts && (
                <FormattedMessage id="tournaments.emptyGuest" defaultMessage="None is scheduled." />
              )}
              <Link href="/tournaments/past">
                <FormattedMessage id="tournaments.past" defaultMessage="Past results" />
              </Link>
              <Link href="/seasons">
                <FormattedMessage id="seasons.title" defaultMessage="Seasons" />
              </Link>
              <Link href="/missions">
                <FormattedMessage id="missions.title" defaultMessage="Missions" />
              </Link>
              {tickets > 0 && (
                <Link href={TICKETS_PATH}>
                  <FormattedMessage
                    id="tournaments.tickets"
                    defaultMessage="Your tickets ({tickets, number})"
                    values={{ tickets }}
                  />
                </Link>
              )}
            </p>
          </div>
          {hosts && (
            <Button icon="plus" onPress={() => setCreating(true)}>
              <FormattedMessage id="tournaments.new" defaultMessage="New tournament" />
            </Button>
          )}
        </div>
        {listings.length > 0 ? (
          <Found listings={listings} entered={entered} />
        ) : (
          hosts && (
            <EmptyState title={<FormattedMessage id="tournaments.empty" defaultMessage="No tournament is scheduled" />}>
              <FormattedMessage
                id="tournaments.emptyHost"
                defaultMessage="Choose “New tournament” and a template. It starts, seats the players and pays the prizes by itself."
              />
            </EmptyState>
          )
        )}
        <Suspense>{creating && <NewTournament onClose={() => setCreating(false)} />}</Suspense>
      </section>
      <TwisterList listings={all.filter(({ settings }) => settings.twister)} entered={entered} />
    </>
  );
}
