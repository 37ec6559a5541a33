import { defineMessages, type IntlShape } from "react-intl";
import type { CashSettings } from "../generated/socket";
import { formatAmount, type Currency } from "../money/amount";
import { gameName, straddleOf } from "../table/games";

export const featureNames = defineMessages({
  jackpot: { id: "feature.jackpot", defaultMessage: "Bad beat jackpot" },
  bomb_pots: { id: "feature.bombPots", defaultMessage: "Bomb pots" },
  seven_deuce: { id: "feature.sevenDeuce", defaultMessage: "7-2 bounty" },
  run_twice: { id: "feature.runTwice", defaultMessage: "Run it twice" },
  cash_out: { id: "feature.cashOut", defaultMessage: "All-in cash-out" },
  straddle: { id: "feature.straddle", defaultMessage: "Straddle" },
  button_straddle: { id: "feature.buttonStraddle", defaultMessage: "Button straddle" },
  free_blinds: { id: "feature.freeBlinds", defaultMessage: "Free Blinds" },
  rabbit: { id: "feature.rabbit", defaultMessage: "Rabbit hunting" },
});

export type Feature = keyof typeof featureNames;

export function featuresOf(settings: CashSettings): Feature[] {
  const { straddle } = settings;
  const straddles = straddleOf(settings) > 0;
  const has = {
    ...settings,
    straddle: straddles && straddle === "left",
    button_straddle: straddles && straddle === "button",
  };
  return (Object.keys(featureNames) as Feature[]).filter((feature) => has[feature]);
}

export function rakeName(intl: IntlShape, basisPoints: number, cap: number, currency: Currency): string {
  return intl.formatMessage(
    { id: "feature.rake", defaultMessage: "{share}, cap {cap}" },
    {
      share: intl.formatNumber(basisPoints / 10_000, { style: "percent", maximumFractionDigits: 2 }),
      cap: formatAmount(cap, currency, intl.locale),
    },
  );
}

/** The table's game, and those that follow it in a rotation. */
export function gamesName(intl: IntlShape, settings: CashSettings): string {
  const others = new Set(settings.rotation.map((game) => gameName(intl, game)));
  return intl.formatMessage(
    { id: "feature.games", defaultMessage: "{first}{count, plural, =0 {} other {, then {others}}}" },
    { first: gameName(intl, settings), count: others.size, others: intl.formatList([...others]) },
  );
}
