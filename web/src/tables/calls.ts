import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Table } from "../table/context";

/** Something that a table waits for the viewer to answer. */
export interface Call {
  kind: "turn" | "question" | "seat" | "rebuy" | "add-on" | "deal" | "vote" | "boost";
  /** Tells it from the last call of its kind at that table. */
  id: number;
  name: string;
  deadline: number | null;
}

export const callNames: Record<Call["kind"], MessageDescriptor> = defineMessages({
  turn: { id: "call.turn", defaultMessage: "Your turn" },
  question: { id: "call.question", defaultMessage: "Your choice" },
  seat: { id: "call.seat", defaultMessage: "Seat ready" },
  rebuy: { id: "call.rebuy", defaultMessage: "Rebuy offered" },
  "add-on": { id: "call.addOn", defaultMessage: "Add-on offered" },
  deal: { id: "call.deal", defaultMessage: "Deal offered" },
  boost: { id: "call.boost", defaultMessage: "BOOST offered" },
  vote: { id: "call.vote", defaultMessage: "Your vote" },
});

export function callOf({ ownTurn, asks, name }: Table): Call | null {
  if (ownTurn) return { kind: "turn", id: ownTurn.id, name, deadline: ownTurn.deadline };
  return asks && { ...asks, name };
}
