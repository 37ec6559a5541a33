import type { HandName, HandView, Win } from "../../generated/socket";

/** What a pot was won with, unless nobody called. */
export function winningHand({ shown, players }: HandView, win: Win): HandName | null {
  if (players.filter(({ folded }) => !folded).length < 2) return null;
  const cards = shown.find(({ seat }) => seat === win.seat);
  return (win.low ? cards?.low : cards?.high)?.[win.board] ?? null;
}

/** Whether the house bought this seat's hand, and so keeps what it wins (C11). */
export function isSold(hand: HandView | null, seat: number): boolean {
  return hand?.cashed_out.some((sold) => sold.seat === seat) ?? false;
}

export type Light = "lit" | "lit for-low" | "lit for-both" | "dim";

/** Lights the cards that play in these wins, by the half that they play for. Before a showdown it does nothing. */
export function lighting(hand: HandView, wins: Win[]): (card: string) => Light | undefined {
  if (!hand.wins.some((win) => winningHand(hand, win))) return () => undefined;
  return (card) => {
    const playing = wins.filter((win) => winningHand(hand, win)?.cards.includes(card));
    if (playing.length === 0) return "dim";
    if (playing.every(({ low }) => low)) return "lit for-low";
    return playing.some(({ low }) => low) ? "lit for-both" : "lit";
  };
}

export type Share = [Win, ...Win[]];

/** The wins by pot, board and half. Pots that the same players took with the same hand make one share. */
export function shares(wins: Win[]): Share[] {
  const ordered = wins.toSorted((a, b) => a.pot - b.pot || a.board - b.board || +a.low - +b.low || a.seat - b.seat);
  const byTakers = new Map<string, Share>();
  for (const win of ordered) {
    const tied = ordered.filter(({ pot, board, low }) => pot === win.pot && board === win.board && low === win.low);
    const key = [win.board, win.low, ...tied.map(({ seat }) => seat)].join();
    const share = byTakers.get(key);
    if (share) share.push(win);
    else byTakers.set(key, [win]);
  }
  return [...byTakers.values()];
}
