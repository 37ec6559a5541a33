import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Table } from "../table/context";

/** Something that a table waits for the viewer to answer. */
export interface Call {
  kind: "turn" | "question" | "seat";
  /** Tells it from the last call of its kind at that table. */
  id: number;
  name: string;
  deadline: number | null;
}

export const callNames: Record<Call["kind"], MessageDescriptor> = defineMessages({
  turn: { id: "call.turn", defaultMessage: "Your turn" },
  question: { id: "call.question", defaultMessage: "Your choice" },
  seat: { id: "call.seat", defaultMessage: "Seat ready" },
});

const cashOf = ({ feed }: Table) => feed.state.get().parts["cash-table"];

export function waiterOf(table: Table) {
  return cashOf(table)?.waiting.find(({ player }) => player === table.viewer);
}

export function callOf(table: Table): Call | null {
  const { ownTurn, ownSeat } = table;
  const { name } = table.settings;
  if (ownTurn) return { kind: "turn", id: ownTurn.id, name, deadline: ownTurn.deadline };
  const deciding = cashOf(table)?.deciding;
  if (deciding && ownSeat && ownSeat.offer !== null)
    return { kind: "question", id: deciding.id, name, deadline: deciding.deadline };
  const until = waiterOf(table)?.offered_until;
  return until ? { kind: "seat", id: until, name, deadline: until } : null;
}
