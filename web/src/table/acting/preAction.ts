import type { HandView, PlayerCommand, Turn } from "../../generated/socket";

export type PreActionKind = "check-fold" | "check" | "call" | "call-any";

/** What the viewer faces, in the betting round under way. */
export interface Situation {
  hand: number;
  /** How many board cards are out. */
  street: number;
  /** What a call would add. */
  price: number;
}

export interface PreAction extends Situation {
  kind: PreActionKind;
  /** The turn that it has answered. It answers no other. */
  answered?: number;
}

/** Null when the viewer has no decision left in this hand. */
export function situationOf(hand: HandView | null, viewer: string): Situation | null {
  const own = hand?.players.find(({ player }) => player === viewer);
  if (!hand?.turn || hand.over || !own || own.folded || own.stack === 0) return null;
  const owed = Math.min(Math.max(...hand.players.map(({ bet }) => bet)) - own.bet, own.stack);
  return {
    hand: hand.number,
    street: hand.boards[0]?.length ?? 0,
    price: hand.turn.seat === own.seat ? hand.turn.to_call : owed,
  };
}

/** Each lasts for its betting round. A check or a call is for one price; the other two say what to do at any. */
export function stands(chosen: PreAction, now: Situation | null): boolean {
  if (now?.hand !== chosen.hand || now.street !== chosen.street) return false;
  return chosen.kind === "check-fold" || chosen.kind === "call-any" || now.price === chosen.price;
}

export function answerTo({ id, to_call }: Turn, kind: PreActionKind): PlayerCommand {
  return { type: kind === "check-fold" && to_call > 0 ? "fold" : "call", turn: id };
}
