import { defineMessages, type IntlShape, type MessageDescriptor } from "react-intl";
import type { CashSettings, Stakes, Timing } from "../generated/socket";
import { formatAmount, type Currency } from "../money/amount";

export type Game = Pick<Stakes, "variant" | "limit">;

export const variantNames: Record<Game["variant"], MessageDescriptor> = defineMessages({
  holdem: { id: "game.holdem", defaultMessage: "Hold’em" },
  omaha: { id: "game.omaha", defaultMessage: "Omaha" },
  "omaha-hi-lo": { id: "game.omahaHiLo", defaultMessage: "Omaha hi-lo" },
  "omaha-5": { id: "game.omaha5", defaultMessage: "5-card Omaha" },
  "omaha-5-hi-lo": { id: "game.omaha5HiLo", defaultMessage: "5-card Omaha hi-lo" },
  "six-plus": { id: "game.sixPlus", defaultMessage: "Six Plus" },
});

export const limitNames: Record<Game["limit"], MessageDescriptor> = defineMessages({
  "no-limit": { id: "game.noLimit", defaultMessage: "No-limit" },
  "pot-limit": { id: "game.potLimit", defaultMessage: "Pot-limit" },
  "fixed-limit": { id: "game.fixedLimit", defaultMessage: "Fixed-limit" },
});

export const isOmaha = (variant: Game["variant"]) => variant.startsWith("omaha");
export const isHiLo = (variant: Game["variant"]) => variant.endsWith("hi-lo");
export const dealsFive = (variant: Game["variant"]) => variant.startsWith("omaha-5");

export function usualLimit(variant: Game["variant"]): Game["limit"] {
  return isOmaha(variant) ? "pot-limit" : "no-limit";
}

/** With antes alone, the least bet stands in for the big blind. */
export function bigBlindOf({ big_blind, min_bet }: { big_blind: number; min_bet?: number }): number {
  return min_bet || big_blind;
}

/** What a straddle costs, or 0 if none of these games allows one (C9). */
export function straddleOf(settings: CashSettings, games: Game[] = [settings, ...settings.rotation]): number {
  const blinds = settings.antes !== "alone" && games.some(({ limit }) => limit !== "fixed-limit");
  if (settings.straddle === "none" || settings.seats < 3 || !blinds) return 0;
  return settings.straddle_amount ?? 2 * settings.big_blind;
}

export function gameName(intl: IntlShape, { variant, limit }: Game): string {
  return intl.formatMessage(
    { id: "game.name", defaultMessage: "{limit} {variant}" },
    { limit: intl.formatMessage(limitNames[limit]), variant: intl.formatMessage(variantNames[variant]) },
  );
}

export type NamedStakes = Pick<CashSettings, "limit" | "small_blind" | "big_blind" | "ante" | "antes">;

/** A fixed-limit game is named by its two bets, and any other by its blinds. */
export function stakesName(intl: IntlShape, settings: NamedStakes, currency: Currency): string {
  const { small_blind, big_blind, antes } = settings;
  const fixed = settings.limit === "fixed-limit";
  const [small, big, ante] = [...(fixed ? [big_blind, 2 * big_blind] : [small_blind, big_blind]), settings.ante].map(
    (amount) => formatAmount(amount, currency, intl.locale),
  );
  if (antes === "alone" && !fixed)
    return intl.formatMessage({ id: "game.antesAlone", defaultMessage: "Ante {ante}, min bet {big}" }, { ante, big });
  return intl.formatMessage(
    {
      id: "game.stakes",
      defaultMessage:
        "{small}/{big}{antes, select, each {, ante {ante}} bigBlind {, BB ante {ante}} alone {, ante {ante}, no blinds} other {}}",
    },
    { small, big, ante, antes: settings.ante === 0 ? "none" : antes === "big-blind" ? "bigBlind" : antes },
  );
}

/** There is none where players call time (C7). */
export function hasTimeBank({ timing }: { timing: Timing }): boolean {
  return timing.called_seconds === 0 && timing.bank_most_seconds > 0;
}
