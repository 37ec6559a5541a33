import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { DeskEntry } from "../../generated/http";
import { placeName, statusName, tableName } from "../../tournament/names";
import { Pager } from "../../tournament/Pager";
import { Button, EmptyState, TextField } from "../../ui";
import { bySeat, isIn, spotName, type DeskProps } from "./desk";

const NAMES_A_PAGE = 60;

interface Props extends DeskProps {
  chosen: number[];
  toggle: (entry: number) => void;
}

function Rebuys({ entry: { rebuys } }: { entry: DeskEntry }) {
  if (rebuys === 0) return null;
  return (
    <small>
      <FormattedMessage
        id="liveDesk.rebuys"
        defaultMessage="{rebuys, plural, one {# rebuy} other {# rebuys}}"
        values={{ rebuys }}
      />
    </small>
  );
}

export function ByTable({ desk, chosen, toggle }: Props) {
  const intl = useIntl();
  const seated = bySeat(desk);
  return (
    <div className="desk-tables">
      {[...new Set(seated.map(({ spot }) => spot.table))].map((table) => {
        const players = seated.filter(({ spot }) => spot.table === table);
        return (
          <section key={table} aria-label={tableName(intl, table)} data-gives={desk.imbalance?.table === table}>
            <header>
              <h2>{tableName(intl, table)}</h2>
              <span className="soft small">
                <FormattedMessage
                  id="tournament.players"
                  defaultMessage="{players, plural, one {# player} other {# players}}"
                  values={{ players: players.length }}
                />
              </span>
            </header>
            {players.map((entry) => (
              <Button
                key={entry.id}
                className="desk-player"
                aria-pressed={chosen.includes(entry.id)}
                onPress={() => toggle(entry.id)}
              >
                <span className="desk-seat">{entry.spot.seat + 1}</span>
                <bdi>{entry.nickname}</bdi>
                <Rebuys entry={entry} />
              </Button>
            ))}
          </section>
        );
      })}
    </div>
  );
}

/** Those who are in by name, then the rest by place. */
export function ByName({ desk: { entries }, chosen, toggle }: Props) {
  const intl = useIntl();
  const [search, setSearch] = useState("");
  const [wanted, setOffset] = useState(0);
  if (entries.length === 0)
    return (
      <EmptyState title={<FormattedMessage id="liveDesk.empty" defaultMessage="Nobody has entered yet" />}>
        <FormattedMessage
          id="liveDesk.emptyHint"
          defaultMessage="Enter players as they arrive. Members can also register from their phones."
        />
      </EmptyState>
    );
  const found = entries
    .filter(({ nickname }) => nickname.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || a.nickname.localeCompare(b.nickname, intl.locale));
  const offset = wanted < found.length ? wanted : 0;
  const where = ({ spot, place, tied, status }: DeskEntry) =>
    spot ? spotName(intl, spot) : place ? placeName(intl, place, undefined, tied) : statusName(intl, status);
  return (
    <div className="stack">
      <TextField
        name="search"
        type="search"
        label={<FormattedMessage id="liveDesk.find" defaultMessage="Find a player" />}
        value={search}
        onChange={setSearch}
      />
      <div className="desk-names">
        {found.slice(offset, offset + NAMES_A_PAGE).map((entry) =>
          isIn(entry) ? (
            <Button
              key={entry.id}
              className="desk-player"
              aria-pressed={chosen.includes(entry.id)}
              onPress={() => toggle(entry.id)}
            >
              <bdi>{entry.nickname}</bdi>
              <small>{where(entry)}</small>
            </Button>
          ) : (
            <p key={entry.id} className="desk-player out">
              <bdi>{entry.nickname}</bdi>
              <small>{where(entry)}</small>
            </p>
          ),
        )}
      </div>
      <Pager total={found.length} size={NAMES_A_PAGE} offset={offset} onTurn={setOffset} />
    </div>
  );
}
