import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency, useMe } from "../api/session";
import type { CashListing } from "../generated/http";
import { useFormatAmount } from "../money/Figure";
import { gameName, stakesName } from "../table/games";
import { Badge, Button, EmptyState, LinkButton, TextField } from "../ui";

const PAGE_SIZE = 20;
const SEARCHABLE_FROM = 8;

/** The table from above, with a dot for each seat. */
function SeatMap({ seats, taken }: { seats: number; taken: number }) {
  return (
    <svg className="seat-map" viewBox="-32 -22 64 44" aria-hidden>
      <ellipse rx="22" ry="12.5" />
      {Array.from({ length: seats }, (_, seat) => {
        const angle = (2 * Math.PI * seat) / seats;
        return (
          <circle
            key={seat}
            className={seat < taken ? "taken" : ""}
            r="3"
            cx={-28 * Math.sin(angle)}
            cy={18.5 * Math.cos(angle)}
          />
        );
      })}
    </svg>
  );
}

function TableRow({ table: { id, settings, players, nicknames } }: { table: CashListing }) {
  const intl = useIntl();
  const currency = useCurrency(settings.currency);
  const format = useFormatAmount(currency);
  const seated = players.includes(useMe().id);
  const action = intl.formatMessage(
    { id: "lobby.enter", defaultMessage: "{state, select, seated {Return} full {Watch} other {Join}}" },
    { state: seated ? "seated" : players.length < settings.seats ? "open" : "full" },
  );
  return (
    <li className="table-row">
      <SeatMap seats={settings.seats} taken={players.length} />
      <div className="table-about">
        <div className="row">
          <h3>{settings.name}</h3>
          {currency.free && (
            <Badge>
              <FormattedMessage id="lobby.practiceChips" defaultMessage="Practice chips" />
            </Badge>
          )}
          {settings.groups?.map((group) => (
            <Badge key={group}>{group}</Badge>
          ))}
        </div>
        <p className="soft small">
          <FormattedMessage
            id="lobby.about"
            defaultMessage="{game}{count, plural, =0 {} other { · {players}}}"
            values={{
              game: gameName(intl, settings),
              count: nicknames.length,
              players: intl.formatList(nicknames, { type: "unit" }),
            }}
          />
        </p>
      </div>
      <dl className="table-facts">
        <div>
          <dt>
            <FormattedMessage
              id="lobby.stakes"
              defaultMessage="{by, select, bets {Bets} antes {No blinds} other {Blinds}}"
              values={{
                by: settings.limit === "fixed-limit" ? "bets" : settings.antes === "alone" ? "antes" : "blinds",
              }}
            />
          </dt>
          <dd>{stakesName(intl, settings, currency)}</dd>
        </div>
        <div>
          <dt>
            <FormattedMessage id="lobby.buyIn" defaultMessage="Buy-in" />
          </dt>
          <dd>
            <FormattedMessage
              id="lobby.range"
              defaultMessage="{least}{most, select, none { or more} other {–{most}}}"
              values={{
                least: format(settings.min_buy_in),
                most: settings.max_buy_in === null ? "none" : format(settings.max_buy_in),
              }}
            />
          </dd>
        </div>
        <div>
          <dt>
            <FormattedMessage id="lobby.players" defaultMessage="Players" />
          </dt>
          <dd>
            <FormattedMessage
              id="lobby.taken"
              defaultMessage="{taken} of {seats}"
              values={{ taken: players.length, seats: settings.seats }}
            />
          </dd>
        </div>
      </dl>
      <LinkButton
        href={`/table/${id}`}
        variant={seated ? "primary" : "plain"}
        label={intl.formatMessage(
          { id: "lobby.enterTable", defaultMessage: "{action}: {name}" },
          { action, name: settings.name },
        )}
      >
        {action}
      </LinkButton>
    </li>
  );
}

export function TableList({ tables, hosts }: { tables: CashListing[]; hosts: boolean }) {
  const intl = useIntl();
  const { id } = useMe();
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(PAGE_SIZE);
  const wanted = search.trim().toLowerCase();
  const found = tables
    .filter(({ name, nicknames }) => [name, ...nicknames].some((text) => text.toLowerCase().includes(wanted)))
    .sort((a, b) => Number(b.players.includes(id)) - Number(a.players.includes(id)));
  return (
    <section className="stack">
      <h2>
        <FormattedMessage id="lobby.tables" defaultMessage="Tables" />
      </h2>
      {(tables.length >= SEARCHABLE_FROM || search) && (
        <TextField
          name="search"
          type="search"
          label={intl.formatMessage({ id: "lobby.search", defaultMessage: "Find a table or a player" })}
          value={search}
          onChange={setSearch}
        />
      )}
      {found.length > 0 ? (
        <ul className="rows">
          {found.slice(0, count).map((table) => (
            <TableRow key={table.id} table={table} />
          ))}
        </ul>
      ) : tables.length > 0 ? (
        <EmptyState title={<FormattedMessage id="lobby.noMatch" defaultMessage="No table or player has that name" />} />
      ) : (
        <EmptyState title={<FormattedMessage id="lobby.empty" defaultMessage="No tables are open" />}>
          {hosts ? (
            <FormattedMessage
              id="lobby.emptyHost"
              defaultMessage="Choose “New table” to open one and get a link for your friends."
            />
          ) : (
            <FormattedMessage
              id="lobby.emptyGuest"
              defaultMessage="A table shows here as soon as the host opens one. Until then, warm up against the bots."
            />
          )}
        </EmptyState>
      )}
      {found.length > count && (
        <Button onPress={() => setCount(count + PAGE_SIZE)}>
          <FormattedMessage id="lobby.more" defaultMessage="Show more" />
        </Button>
      )}
    </section>
  );
}
