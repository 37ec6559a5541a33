import { CASH_DEFAULTS } from "../generated/defaults";
import type { CashSettings } from "../generated/socket";
import { dealsFive, usualLimit, type Game } from "../table/games";

type AmountName = "small_blind" | "big_blind" | "ante" | "min_buy_in" | "max_buy_in";

/** A table's settings while they are typed. An amount is null while its text is not one. */
export type Draft = Omit<CashSettings, AmountName | "groups" | "antes"> &
  Record<AmountName, number | null> & { groups: string; antes: CashSettings["antes"] | "none" };

const { small_blind, big_blind, ante, min_buy_in, max_buy_in } = CASH_DEFAULTS;

const BUY_IN_BIG_BLINDS = { min_buy_in: min_buy_in / big_blind, max_buy_in: max_buy_in / big_blind };

const STAKES: Record<Draft["currency"], Pick<Draft, AmountName>> = {
  chips: { small_blind, big_blind, ante, min_buy_in, max_buy_in },
  practice: { small_blind: 5, big_blind: 10, ante: 0, min_buy_in: 200, max_buy_in: 1000 },
};

export function newDraft(name: string): Draft {
  return { ...CASH_DEFAULTS, name, antes: "none", groups: CASH_DEFAULTS.groups.join(", ") };
}

/** H1: one deck serves nine hands of five cards and a board. */
export function mostSeats({ variant }: Game): number {
  return dealsFive(variant) ? 9 : 10;
}

/** A variant brings its usual limit, until a limit has been chosen. */
export function withUsualLimit(change: Partial<Game>, limitChosen: boolean): Partial<Game> {
  return change.variant && !limitChosen ? { limit: usualLimit(change.variant), ...change } : change;
}

function usualAnte(antes: Draft["antes"], bigBlind: number): number {
  return Math.ceil(bigBlind / { none: Infinity, each: 8, "big-blind": 1, alone: 2 }[antes]);
}

/** Applies the host's change. The buy-ins and the ante follow the big blind until the host has typed them. */
export function revised(draft: Draft, change: Partial<Draft>, typed: ReadonlySet<string>): Draft {
  const next = { ...draft, ...withUsualLimit(change, typed.has("limit")) };
  if (change.currency) Object.assign(next, STAKES[change.currency], { bots: 0 });
  for (const name of ["min_buy_in", "max_buy_in"] as const)
    if (change.big_blind && !typed.has(name)) next[name] = change.big_blind * BUY_IN_BIG_BLINDS[name];
  if (next.big_blind && (change.currency || ((change.big_blind || change.antes) && !typed.has("ante"))))
    next.ante = usualAnte(next.antes, next.big_blind);
  const seats = Math.min(next.seats, mostSeats(next));
  return { ...next, seats, bots: Math.min(next.bots, seats - 1) };
}

/** Leaves out whatever was typed in fields that this game does not have. */
export function settingsOf(draft: Draft): CashSettings | null {
  const { big_blind, min_buy_in, antes } = draft;
  const small_blind = antes === "alone" ? 0 : draft.small_blind;
  const ante = antes === "none" ? 0 : draft.ante;
  if (small_blind === null || big_blind === null || ante === null || min_buy_in === null) return null;
  const groups = draft.groups
    .split(",")
    .map((group) => group.trim())
    .filter(Boolean);
  return {
    ...draft,
    name: draft.name.trim(),
    small_blind,
    big_blind,
    ante,
    antes: antes === "none" ? "each" : antes,
    straight_over_trips: draft.variant === "six-plus" && draft.straight_over_trips,
    min_buy_in,
    max_buy_in: draft.limit === "fixed-limit" ? null : draft.max_buy_in,
    groups,
  };
}
