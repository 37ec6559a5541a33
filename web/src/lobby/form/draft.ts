import { CASH_DEFAULTS, PRESETS } from "../../generated/defaults";
import type { Currency } from "../../generated/http";
import type { CashSettings } from "../../generated/socket";
import { usualLimit, type Game } from "../../table/games";

export type Preset = keyof typeof PRESETS;

const { rake: RAKE, jackpot: JACKPOT } = PRESETS["card-room"];
const { small_blind, big_blind, ante, min_buy_in, max_buy_in } = CASH_DEFAULTS;

/** In hundredths of a chip, under the names that refusals give them. */
const USUAL_AMOUNTS = {
  small_blind,
  big_blind,
  ante,
  min_buy_in,
  max_buy_in,
  straddle_amount: 2 * big_blind,
  seven_deuce: 2 * big_blind,
  "bomb_pots.ante": 2 * big_blind,
  "rake.cap": RAKE.cap,
  "jackpot.amount": JACKPOT.amount,
  "jackpot.from_pot": JACKPOT.from_pot,
};
const IN_BIG_BLINDS = ["min_buy_in", "max_buy_in", "straddle_amount", "seven_deuce", "bomb_pots.ante"] as const;
const PRACTICE_SMALL_BLIND = 5;

export type AmountName = keyof typeof USUAL_AMOUNTS;
type Reshaped = AmountName | "currency" | "groups" | "antes" | "rake" | "jackpot" | "bomb_pots";

/**
 * What the host has asked for, whether or not the chosen game allows it, so that nothing is forgotten on the way from
 * one game to another. An amount is null while its text is not one.
 */
export interface Draft extends Omit<CashSettings, Reshaped>, Record<AmountName, number | null> {
  preset: Preset;
  currency: Currency;
  groups: string;
  antes: CashSettings["antes"] | "none";
  rake: boolean;
  "rake.basis_points": number | null;
  "rake.short_handed": { players: number; cap: number | null }[];
  jackpot: boolean;
  "jackpot.players": number;
  bomb_pots: boolean;
  "bomb_pots.every": number;
  "bomb_pots.boards": 1 | 2;
  bounty: boolean;
}

export function rulesOf(preset: Preset) {
  const { rake, jackpot, ...rules } = PRESETS[preset];
  return { ...rules, preset, rake: rake !== null, jackpot: jackpot !== null };
}

function amountsIn(currency: Currency) {
  const unit = currency.free ? PRACTICE_SMALL_BLIND : 10 ** currency.decimals;
  const scaled = (amount: number) => Math.ceil((amount * unit) / small_blind);
  const amounts = Object.entries(USUAL_AMOUNTS).map(([name, amount]) => [name, scaled(amount)]);
  return {
    ...(Object.fromEntries(amounts) as Record<AmountName, number>),
    "rake.short_handed": RAKE.short_handed.map(({ players, cap }) => ({ players, cap: scaled(cap) })),
  };
}

export function newDraft(name: string, currency: Currency): Draft {
  return {
    ...CASH_DEFAULTS,
    ...rulesOf("home"),
    ...amountsIn(currency),
    name,
    currency,
    antes: "none",
    groups: "",
    "rake.basis_points": RAKE.basis_points,
    "jackpot.players": JACKPOT.players,
    bomb_pots: false,
    "bomb_pots.every": 20,
    "bomb_pots.boards": 1,
    bounty: false,
  };
}

/** A variant brings its usual limit, until a limit has been chosen. */
export function withUsualLimit(change: Partial<Game>, limitChosen: boolean): Partial<Game> {
  return change.variant && !limitChosen ? { limit: usualLimit(change.variant), ...change } : change;
}

function usualAnte(antes: Draft["antes"], bigBlind: number): number {
  return Math.ceil(bigBlind / { none: Infinity, each: 8, "big-blind": 1, alone: 2 }[antes]);
}

/** Applies the host's change. Amounts that are reckoned in big blinds follow it until the host has typed them. */
export function revised(draft: Draft, change: Partial<Draft>, typed: ReadonlySet<string>): Draft {
  const next = { ...draft, ...withUsualLimit(change, typed.has("limit")) };
  if (change.preset) Object.assign(next, rulesOf(change.preset));
  if (change.currency) Object.assign(next, amountsIn(change.currency));
  for (const name of IN_BIG_BLINDS)
    if (change.big_blind && !typed.has(name)) next[name] = (change.big_blind * USUAL_AMOUNTS[name]) / big_blind;
  if (next.big_blind && (change.currency || ((change.big_blind || change.antes) && !typed.has("ante"))))
    next.ante = usualAnte(next.antes, next.big_blind);
  return next;
}
