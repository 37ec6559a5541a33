import type { CashSettings } from "../../generated/socket";
import { dealsFive, type Game } from "../../table/games";
import { sure } from "../StakeFields";
import type { Draft } from "./draft";

/** A fixed-limit table has no maximum buy-in, which the other limits need. */
function rotationOf({ limit, rotation }: Draft): Game[] {
  return limit === "fixed-limit" ? rotation.map(({ variant }) => ({ variant, limit })) : rotation;
}

const gamesOf = (draft: Draft): Game[] => [draft, ...rotationOf(draft)];

/** H1: one deck serves nine hands of five cards and a board, or eight and two boards. */
export function mostSeats(draft: Draft): number {
  if (!gamesOf(draft).some(({ variant }) => dealsFive(variant))) return 10;
  return draft.run_twice || (draft.bomb_pots && draft["bomb_pots.boards"] === 2) ? 8 : 9;
}

/** Which of the settings that only some tables have can be had at this one. */
export function allowed(draft: Draft) {
  const games = gamesOf(draft);
  const holdem = games.some(({ variant }) => variant === "holdem");
  const blindsGoRound = draft.antes !== "alone" && draft.seats > 2;
  return {
    straight_over_trips: games.some(({ variant }) => variant === "six-plus"),
    newcomers_post: blindsGoRound,
    buy_button: blindsGoRound,
    straddle: blindsGoRound && games.some(({ limit }) => limit !== "fixed-limit"),
    free_blinds: blindsGoRound && !draft.currency.free,
    run_twice: games.some(({ variant }) => variant !== "six-plus"),
    cash_out: holdem,
    bounty: holdem,
    jackpot: holdem && draft.currency.code === "chips" && draft.seats > 2,
  };
}

/** The draft as the table would be: whatever its games, seats or currency rule out is switched off. */
export function fitted(draft: Draft): Draft {
  const { straddle, ...switches } = allowed(draft);
  const seats = Math.min(draft.seats, mostSeats(draft));
  const { timing } = draft;
  const fit: Draft = {
    ...draft,
    seats,
    rotation: rotationOf(draft),
    bots: draft.currency.free ? Math.min(draft.bots, seats - 1) : 0,
    straddle: straddle ? draft.straddle : "none",
    jackpot: draft.jackpot && seats >= draft["jackpot.players"],
    timing: { ...timing, bank_most_seconds: Math.max(timing.bank_most_seconds, timing.bank_seconds) },
  };
  for (const name of Object.keys(switches) as (keyof typeof switches)[]) fit[name] &&= switches[name];
  return fit;
}

export function settingsOf(draft: Draft): CashSettings {
  const fit = fitted(draft);
  const { antes, variant, limit, seats, bots, timing, rotation, straddle, coming_back, straight_over_trips } = fit;
  const { newcomers_post, buy_button, short_buy, muck, auto_top_up, watchers_chat, api_bots } = fit;
  const { run_twice, cash_out, free_blinds, rabbit, tournament_votes } = fit;
  const big_blind = sure(fit.big_blind);
  return {
    ...{ variant, limit, seats, bots, timing, rotation, straddle, coming_back, straight_over_trips },
    ...{ newcomers_post, buy_button, short_buy, muck, auto_top_up, watchers_chat, api_bots },
    ...{ run_twice, cash_out, free_blinds, rabbit, tournament_votes },
    name: fit.name.trim(),
    currency: fit.currency.code,
    small_blind: antes === "alone" ? 0 : sure(fit.small_blind),
    big_blind,
    ante: antes === "none" ? 0 : sure(fit.ante),
    antes: antes === "none" ? "each" : antes,
    min_buy_in: sure(fit.min_buy_in),
    max_buy_in: limit === "fixed-limit" ? null : sure(fit.max_buy_in),
    groups: fit.groups.split(",").flatMap((group) => group.trim() || []),
    // With no amount of its own, the straddle follows a later change of stakes.
    straddle_amount: straddle === "none" || fit.straddle_amount === 2 * big_blind ? null : sure(fit.straddle_amount),
    seven_deuce: fit.bounty ? sure(fit.seven_deuce) : 0,
    rake: fit.rake
      ? {
          basis_points: sure(fit["rake.basis_points"]),
          cap: sure(fit["rake.cap"]),
          short_handed: fit["rake.short_handed"].map(({ players, cap }) => ({ players, cap: sure(cap) })),
        }
      : null,
    jackpot: fit.jackpot
      ? {
          amount: sure(fit["jackpot.amount"]),
          from_pot: sure(fit["jackpot.from_pot"]),
          players: fit["jackpot.players"],
        }
      : null,
    bomb_pots: fit.bomb_pots
      ? { ante: sure(fit["bomb_pots.ante"]), every: fit["bomb_pots.every"], boards: fit["bomb_pots.boards"] }
      : null,
  };
}
