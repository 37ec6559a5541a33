import { useState } from "react";
import { FormattedMessage, FormattedNumber, useIntl } from "react-intl";
import { useMe } from "../api/session";
import type { Standing } from "../generated/http";
import { Figure } from "../money/Figure";
import { Loaded } from "../people/Loaded";
import { Badge, Button, EmptyState, TextField } from "../ui";
import { useStandings, type Tournament } from "./details";
import { tableName } from "./names";
import { Pager } from "./Pager";

const PAGE_SIZE = 50;
const SEARCHABLE_FROM = 12;

interface StandingsProps {
  tournament: Tournament;
  /** Makes each player who is still in a button. */
  onPick?: (standing: Standing) => void;
}

function Outcome({ row, tournament }: { row: Standing; tournament: Tournament }) {
  if (row.status === "waiting") return <FormattedMessage id="standings.waiting" defaultMessage="Waiting list" />;
  if (row.status === "registered") return <FormattedMessage id="standings.registered" defaultMessage="Registered" />;
  if (row.status === "playing")
    return (
      <>
        <strong>
          <FormattedNumber value={row.stack} />
        </strong>
        <small>
          <FormattedMessage
            id="standings.bigBlinds"
            defaultMessage="{count, number} BB"
            values={{ count: Math.floor(row.stack / tournament.progress.blinds.big_blind) }}
          />
        </small>
      </>
    );
  if (!row.prize) return <FormattedMessage id="standings.out" defaultMessage="Out" />;
  return (
    <>
      <strong className="prize">
        <Figure value={row.prize} currency={tournament.currency} />
      </strong>
      <small>
        <FormattedMessage
          id="standings.prize"
          defaultMessage="{phase, select, cancelled {paid} other {prize}}"
          values={{ phase: tournament.progress.phase }}
        />
      </small>
    </>
  );
}

function Row({ row, tournament, onPick }: StandingsProps & { row: Standing }) {
  const intl = useIntl();
  const own = row.player === useMe().id;
  const { status, table, rebuys, place } = row;
  const notes = [
    status === "playing" && table !== null && tableName(intl, table),
    rebuys > 0 &&
      intl.formatMessage(
        { id: "standings.rebuys", defaultMessage: "{rebuys, plural, one {# rebuy} other {# rebuys}}" },
        { rebuys },
      ),
    row.bot && intl.formatMessage({ id: "standings.bot", defaultMessage: "Bot" }),
    status === "playing" && row.no_show && intl.formatMessage({ id: "standings.noShow", defaultMessage: "No-show" }),
  ].filter(Boolean);
  return (
    <tr className={`${status} ${own ? "marked" : ""}`}>
      {tournament.progress.started !== null && (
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
          {status !== "out" && (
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
          {started !== null && (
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
              defaultMessage="{phase, select, running {Chips} registering {Entry} other {Result}}"
              values={{ phase }}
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
        {({ rows, total }) => (
          <>
            {total === 0 ? (
              <EmptyState title={none}>
                {!search && progress.phase === "registering" && (
                  <FormattedMessage id="standings.noneHint" defaultMessage="Be the first, and pass the link on." />
                )}
              </EmptyState>
            ) : (
              <Rows rows={rows} {...props} />
            )}
            <Pager total={total} size={PAGE_SIZE} offset={offset} onTurn={(to) => setWanted({ search, offset: to })} />
          </>
        )}
      </Loaded>
    </div>
  );
}
