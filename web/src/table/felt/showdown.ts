import type { HandName, HandView, Win } from "../../generated/socket";

/** What a pot was won with, unless nobody called. */
export function winningHand({ shown, players }: HandView, win: Win): HandName | null {
  if (players.filter(({ folded }) => !folded).length < 2) return null;
  const cards = shown.find(({ seat }) => seat === win.seat);
  return (win.low ? cards?.low : cards?.high)?.[win.board] ?? null;
}

/** Lights the cards that play in these wins and dims the rest. Before a showdown it does neither. */
export function lighting(hand: HandView, wins: Win[]): (card: string) => "lit" | "dim" | undefined {
  if (!hand.wins.some((win) => winningHand(hand, win))) return () => undefined;
  const playing = new Set(wins.flatMap((win) => winningHand(hand, win)?.cards ?? []));
  return (card) => (playing.has(card) ? "lit" : "dim");
}
