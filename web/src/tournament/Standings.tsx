import { useState } from "react";
import { FormattedMessage, FormattedNumber, useIntl } from "react-intl";
import { useMe } from "../api/session";
import type { Standing } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Badge, Button, EmptyState, Loading, TextField } from "../ui";
import { useStandings, type Tournament } from "./details";
import { prizeName } from "./formats/gist";
import { playDayName, statusName, tableName } from "./names";
import { Pager } from "./Pager";
import { useSum } from "./paying";

const PAGE_SIZE = 50;
const SEARCHABLE_FROM = 12;

interface StandingsProps {
  tournament: Tournament;
  /** Makes each player who is still in a button. */
  onPick?: (standing: Standing) => void;
  /** And those who are out. */
  picksOut?: boolean;
}

/** Nobody has a place before the start, or between flights. */
const ranked = ({ progress }: Tournament) => progress.started !== null && progress.phase !== "registering";

function Outcome({ row, tournament }: { row: Standing; tournament: Tournament }) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  const { settings, progress } = tournament;
  if (row.status === "playing" || row.status === "bagged")
    return (
      <>
        <strong>
          <FormattedNumber value={row.stack} />
        </strong>
        <small>
          {row.status === "bagged" ? (
            statusName(intl, row.status)
          ) : (
            <FormattedMessage
              id="standings.bigBlinds"
              defaultMessage="{count, number} BB"
              values={{ count: Math.floor(row.stack / progress.blinds.big_blind) }}
            />
          )}
        </small>
      </>
    );
  if (row.merged && !row.prize) return <FormattedMessage id="standings.merged" defaultMessage="Merged" />;
  if (row.status !== "out" || !row.prize) return statusName(intl, row.status);
  return (
    <>
      <strong className="prize">
        {prizeName(intl, row.prize, progress.phase === "cancelled" ? null : settings.satellite, sum)}
      </strong>
      <small>
        <FormattedMessage
          id="standings.prize"
          defaultMessage="{phase, select, cancelled {paid} other {prize}}"
          values={{ phase: progress.phase }}
        />
      </small>
    </>
  );
}

function Row({ row, tournament, onPick, picksOut }: StandingsProps & { row: Standing }) {
  const intl = useIntl();
  const own = row.player === useMe().id;
  const { status, table, rebuys, place, bounty, bounties } = row;
  const sum = useSum(tournament.currency);
  const { days } = tournament.progress;
  const notes = [
    days.length > 0 && status !== "playing" && place === null && playDayName(intl, days, row.day),
    status === "playing" && table !== null && tableName(intl, table),
    bounty > 0 &&
      status !== "out" &&
      intl.formatMessage({ id: "standings.bounty", defaultMessage: "Bounty {sum}" }, { sum: sum(bounty) }),
    bounties > 0 &&
      intl.formatMessage({ id: "standings.bounties", defaultMessage: "Won {sum} in bounties" }, { sum: sum(bounties) }),
    rebuys > 0 &&
      intl.formatMessage(
        { id: "standings.rebuys", defaultMessage: "{rebuys, plural, one {# rebuy} other {# rebuys}}" },
        { rebuys },
      ),
    row.bot && intl.formatMessage({ id: "standings.bot", defaultMessage: "Bot" }),
    row.removal &&
      intl.formatMessage(
        {
          id: "standings.removed",
          defaultMessage: "{removal, select, disqualified {Disqualified} other {Being removed as a no-show}}",
        },
        { removal: row.removal },
      ),
    row.no_show && !row.removal && intl.formatMessage({ id: "standings.noShow", defaultMessage: "No-show" }),
  ].filter(Boolean);
  return (
    <tr className={`${status} ${own ? "marked" : ""}`}>
      {ranked(tournament) && (
        <td className="rank">
          {place !== null && (
            <FormattedMessage
              id="standings.rank"
              defaultMessage="{tied, select, true {=} other {}}{place, number}"
              values={{ place, tied: String(row.tied) }}
            />
          )}
        </td>
      )}
      <th scope="row">
        {row.nickname}
        {own && (
          <Badge tone="accent">
            <FormattedMessage id="standings.you" defaultMessage="You" />
          </Badge>
        )}
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </th>
      <td className="soft">
        <Outcome row={row} tournament={tournament} />
      </td>
      {onPick && (
        <td className="pick">
          {(status !== "out" || picksOut) && !row.removal && (
            <Button
              aria-label={intl.formatMessage(
                { id: "standings.pickWhom", defaultMessage: "Choose {nickname}" },
                { nickname: row.nickname },
              )}
              onPress={() => onPick(row)}
            >
              <FormattedMessage id="standings.pick" defaultMessage="Choose" />
            </Button>
          )}
        </td>
      )}
    </tr>
  );
}

function Rows({ rows, ...props }: StandingsProps & { rows: Standing[] }) {
  const { started, phase } = props.tournament.progress;
  return (
    <table className="figure-table">
      <thead>
        <tr>
          {ranked(props.tournament) && (
            <th scope="col" className="rank">
              <FormattedMessage id="standings.place" defaultMessage="Place" />
            </th>
          )}
          <th scope="col" className="words">
            <FormattedMessage id="standings.player" defaultMessage="Player" />
          </th>
          <th scope="col">
            <FormattedMessage
              id="standings.outcome"
              defaultMessage="{phase, select, running {Chips} adjourned {Chips} registering {Entry} other {Result}}"
              values={{ phase: phase === "registering" && started !== null ? "adjourned" : phase }}
            />
          </th>
          {props.onPick && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.entry} row={row} {...props} />
        ))}
      </tbody>
    </table>
  );
}

export function Standings(props: StandingsProps) {
  const intl = useIntl();
  const { game, progress } = props.tournament;
  const [{ search, offset }, setWanted] = useState({ search: "", offset: 0 });
  const query = useStandings(game, offset, search.trim());
  const none = search
    ? intl.formatMessage({ id: "standings.noMatch", defaultMessage: "No player matches that" })
    : intl.formatMessage({ id: "standings.none", defaultMessage: "Nobody is registered" });
  return (
    <div className="stack">
      {(progress.entrants >= SEARCHABLE_FROM || search) && (
        <TextField
          name="search"
          type="search"
          maxLength={40}
          label={intl.formatMessage({ id: "standings.search", defaultMessage: "Find a player" })}
          value={search}
          onChange={(typed) => setWanted({ search: typed, offset: 0 })}
        />
      )}
      <Loaded query={query}>
        {({ rows, own, total }) => (
          <>
            {total === 0 && !search && progress.entrants > 0 ? (
              <Loading />
            ) : total === 0 ? (
              <EmptyState title={none}>
                {!search && progress.phase === "registering" && (
                  <FormattedMessage
                    id="standings.noneHint"
                    defaultMessage="{only, select, true {Seats here are won in its satellites.} other {Be the first, and pass the link on.}}"
                    values={{ only: String(props.tournament.settings.seats_only) }}
                  />
                )}
              </EmptyState>
            ) : (
              <Rows rows={[...own, ...rows]} {...props} />
            )}
            <Pager total={total} size={PAGE_SIZE} offset={offset} onTurn={(to) => setWanted({ search, offset: to })} />
          </>
        )}
      </Loaded>
    </div>
  );
}
