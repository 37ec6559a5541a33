import { defineMessages, type IntlShape } from "react-intl";
import type { CashSettings } from "../generated/socket";
import { formatAmount, type Currency } from "../money/amount";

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
  const { straddle, seats, antes, rotation } = settings;
  const straddles = seats > 2 && antes !== "alone" && [settings, ...rotation].some((g) => g.limit !== "fixed-limit");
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
