import { FormattedMessage } from "react-intl";
import type { BoardTable } from "../../generated/http";
import "./live.css";

function Seats({ free }: { free: number }) {
  return (
    <FormattedMessage
      tagName="span"
      id="live.seats"
      defaultMessage="{free, plural, =0 {Full} other {# free}}"
      values={{ free }}
    />
  );
}

/** A game's tables, the main one first. Past `most`, the last chip adds up the rest. */
export function TableChips({ tables, most = tables.length }: { tables: BoardTable[]; most?: number }) {
  const named = tables.length > most ? tables.slice(0, most - 1) : tables;
  const rest = tables.slice(named.length);
  const restFree = rest.reduce((sum, { free }) => sum + free, 0);
  return (
    <ul className="table-chips">
      {tables.length === 0 && <FormattedMessage tagName="li" id="live.noTable" defaultMessage="No table yet" />}
      {named.map(({ number, free }, index) => (
        <li key={number} className={free > 0 ? "free" : ""}>
          <FormattedMessage
            tagName="strong"
            id="live.table"
            defaultMessage="Table {number}{main, select, true { (main)} other {}}"
            values={{ number, main: String(index === 0 && tables.length > 1) }}
          />
          <Seats free={free} />
        </li>
      ))}
      {rest.length > 0 && (
        <li className={restFree > 0 ? "free" : ""}>
          <FormattedMessage
            tagName="strong"
            id="live.moreTables"
            defaultMessage="{count} more tables"
            values={{ count: rest.length }}
          />
          <Seats free={restFree} />
        </li>
      )}
    </ul>
  );
}
