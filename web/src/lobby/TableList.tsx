import { useState } from "react";
import { FormattedMessage, useIntl, type IntlShape } from "react-intl";
import { useMe } from "../api/session";
import type { CashListing } from "../generated/http";
import { Button, EmptyState, TextField } from "../ui";
import { featureNames, featuresOf, gamesName } from "./features";
import { TableRow, type Listed } from "./TableRow";

const PAGE_SIZE = 20;
const SEARCHABLE_FROM = 8;

/** So that "holdem" finds Hold’em, and "jose" José. */
export const bare = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’-]/gu, "")
    .toLowerCase();

function wordsOf(intl: IntlShape, { name, nicknames, settings }: Listed): string {
  const features = featuresOf(settings).map((feature) => intl.formatMessage(featureNames[feature]));
  return bare([name, ...nicknames, gamesName(intl, settings), ...features].join(" "));
}

export function TableList({ tables, hosts }: { tables: CashListing[]; hosts: boolean }) {
  const intl = useIntl();
  const { id } = useMe();
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(PAGE_SIZE);
  const wanted = bare(search).split(/\s+/).filter(Boolean);
  const found = (tables as Listed[])
    .filter((table) => wanted.every((word) => wordsOf(intl, table).includes(word)))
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
          label={intl.formatMessage({ id: "lobby.search", defaultMessage: "Find a table, a game or a player" })}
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
        <EmptyState title={<FormattedMessage id="lobby.noMatch" defaultMessage="No table matches that" />} />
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
