import type { HouseGameRules } from "../generated/socket";

/** In the smallest unit (G2). */
export const CHIPS = [10, 50, 100, 200, 500, 1000] as const;

export type Stake = "ante" | "side";
export type Stakes = Record<Stake, number>;
/** The chips placed for the next round, in the order in which they were placed. */
export type Layout = { on: Stake; amount: number }[];

type Limits = Pick<HouseGameRules, "least" | "most">;

export function stakesOf(layout: Layout): Stakes {
  const stakes = { ante: 0, side: 0 };
  for (const { on, amount } of layout) stakes[on] += amount;
  return stakes;
}

/** A chip that would leave the bet outside the limits is made up, or cut down, to them. */
export function place(layout: Layout, on: Stake, chip: number, { least, most }: Limits): Layout {
  const before = stakesOf(layout)[on];
  const amount = Math.min(Math.max(before + chip, least), most) - before;
  return amount > 0 ? [...layout, { on, amount }] : layout;
}

/** The last chip placed, on that bet or on any. */
export function takeBack(layout: Layout, from?: Stake): Layout {
  const last = layout.findLastIndex(({ on }) => on === (from ?? on));
  return layout.filter((_, index) => index !== last);
}

export function layoutOf({ ante, side }: Stakes, limits: Limits): Layout {
  const layout = place([], "ante", ante, limits);
  return side > 0 ? place(layout, "side", side, limits) : layout;
}

/** About half of each bet, in whole chips, or null if both are as small as they can be. */
export function halved(stakes: Stakes, limits: Limits): Layout | null {
  const half = (amount: number) => Math.ceil(amount / 2 / CHIPS[0]) * CHIPS[0];
  const smaller = layoutOf({ ante: half(stakes.ante), side: half(stakes.side) }, limits);
  const { ante, side } = stakesOf(smaller);
  return ante + side < stakes.ante + stakes.side ? smaller : null;
}

/** The top of a pile that is worth this much, from the bottom up. */
export function pileOf(amount: number, most: number): number[] {
  const pile: number[] = [];
  let left = amount;
  for (const chip of CHIPS.toReversed()) for (; left >= chip && pile.length < most; left -= chip) pile.push(chip);
  return pile.length > 0 ? pile : [CHIPS[0]];
}

export function totalOf(bets: Record<string, number>): number {
  return Object.values(bets).reduce((sum, amount) => sum + amount, 0);
}
