import { CASH_DEFAULTS } from "../generated/defaults";
import type { CashSettings } from "../generated/socket";

type AmountName = "small_blind" | "big_blind" | "ante" | "min_buy_in" | "max_buy_in";

/** A table's settings while they are typed. An amount is null while its text is not one. */
export type Draft = Omit<CashSettings, AmountName | "groups"> & Record<AmountName, number | null> & { groups: string };

const { small_blind, big_blind, ante, min_buy_in, max_buy_in } = CASH_DEFAULTS;

const BUY_IN_BIG_BLINDS = { min_buy_in: min_buy_in / big_blind, max_buy_in: max_buy_in / big_blind };

const STAKES: Record<Draft["currency"], Pick<Draft, AmountName>> = {
  chips: { small_blind, big_blind, ante, min_buy_in, max_buy_in },
  practice: { small_blind: 5, big_blind: 10, ante: 0, min_buy_in: 200, max_buy_in: 1000 },
};

export function newDraft(name: string): Draft {
  return { ...CASH_DEFAULTS, name, groups: CASH_DEFAULTS.groups.join(", ") };
}

/** Applies the host's change. The buy-ins follow the big blind until the host has typed them. */
export function revised(draft: Draft, change: Partial<Draft>, typed: ReadonlySet<string>): Draft {
  const next = { ...draft, ...change };
  if (change.currency) Object.assign(next, STAKES[change.currency], { bots: 0 });
  for (const name of ["min_buy_in", "max_buy_in"] as const)
    if (change.big_blind && !typed.has(name)) next[name] = change.big_blind * BUY_IN_BIG_BLINDS[name];
  return { ...next, bots: Math.min(next.bots, next.seats - 1) };
}

export function settingsOf(draft: Draft): CashSettings | null {
  const { small_blind, big_blind, ante, min_buy_in, max_buy_in } = draft;
  if (small_blind === null || big_blind === null || ante === null || min_buy_in === null) return null;
  const groups = draft.groups
    .split(",")
    .map((group) => group.trim())
    .filter(Boolean);
  return { ...draft, name: draft.name.trim(), small_blind, big_blind, ante, min_buy_in, max_buy_in, groups };
}
