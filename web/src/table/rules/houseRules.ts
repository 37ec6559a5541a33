import { defineMessages, type IntlShape, type MessageDescriptor } from "react-intl";
import type { CashSettings, InPool, Rake } from "../../generated/socket";
import { formatAmount, type Currency } from "../../money/amount";
import { gameName, stakesName, straddleOf } from "../games";

export type Rule = [name: string, text: string];

const names = defineMessages({
  stakes: { id: "rule.stakes", defaultMessage: "Stakes" },
  buyIn: { id: "rule.buyIn", defaultMessage: "Buy-in" },
  rake: { id: "rule.rake", defaultMessage: "Rake" },
  noRake: { id: "rule.noRake", defaultMessage: "Rake" },
  clock: { id: "rule.clock", defaultMessage: "Time" },
  called: { id: "rule.called", defaultMessage: "Time" },
  joining: { id: "rule.joining", defaultMessage: "Joining" },
  apiBots: { id: "rule.apiBots", defaultMessage: "Bots" },
  speed: { id: "rule.speed", defaultMessage: "Speed Poker" },
  comingBack: { id: "rule.comingBack", defaultMessage: "Coming back" },
  showdown: { id: "rule.showdown", defaultMessage: "Showdown" },
  rotation: { id: "rule.rotation", defaultMessage: "Rotation" },
  straddle: { id: "rule.straddle", defaultMessage: "Straddle" },
  runTwice: { id: "rule.runTwice", defaultMessage: "Run it twice" },
  cashOut: { id: "rule.cashOut", defaultMessage: "Cash-out" },
  bombPots: { id: "rule.bombPots", defaultMessage: "Bomb pots" },
  sevenDeuce: { id: "rule.sevenDeuce", defaultMessage: "7-2 bounty" },
  rabbit: { id: "rule.rabbit", defaultMessage: "Rabbit hunt" },
  freeBlinds: { id: "rule.freeBlinds", defaultMessage: "Free Blinds" },
  jackpot: { id: "rule.jackpot", defaultMessage: "Bad beat jackpot" },
});

const texts: Record<keyof typeof names, MessageDescriptor> = defineMessages({
  stakes: { id: "rule.stakesText", defaultMessage: "{stakes}" },
  buyIn: {
    id: "rule.buyInText",
    defaultMessage:
      "{most, select, none {{least} or more} other {{least} to {most}}}.{short, select, true { You may once add half the minimum.} other {}}",
  },
  rake: { id: "rule.rakeText", defaultMessage: "{percent} of the pot, up to {cap}. {short}No flop, no rake." },
  noRake: { id: "rule.noRakeText", defaultMessage: "None" },
  clock: {
    id: "rule.clockText",
    defaultMessage: "{turn} s a turn{bank, plural, =0 {} other {, then a time bank that starts at # s}}.",
  },
  called: { id: "rule.calledText", defaultMessage: "No clock until a player calls time, and then {seconds} s." },
  joining: {
    id: "rule.joiningText",
    defaultMessage:
      "{post, select, true {Post a big blind, or wait for it.} other {You are dealt in free.}}{button, select, true { You may buy the button.} other {}}",
  },
  speed: {
    id: "rule.speedText",
    defaultMessage:
      "When you fold, you are dealt in at a new table at once. Facing a bet, you may fold ahead of your turn. The blinds go to whoever owes most.{most, plural, one {} other { You may hold up to # entries, which never meet.}}",
  },
  comingBack: {
    id: "rule.comingBackText",
    defaultMessage:
      "{day, select, true {Within a day, you bring what you left with.} other {Within two hours, you bring what you left with, up to the maximum.}}",
  },
  showdown: {
    id: "rule.showdownText",
    defaultMessage: "{muck, select, true {Beaten hands stay hidden.} other {Every hand is shown.}}",
  },
  apiBots: { id: "rule.apiBotsText", defaultMessage: "Programs may play here. Each is marked as a bot." },
  rotation: { id: "rule.rotationText", defaultMessage: "An orbit each of {games}." },
  straddle: {
    id: "rule.straddleText",
    defaultMessage:
      "{amount}, from {button, select, true {the button, or else } other {}}the seat left of the big blind.",
  },
  runTwice: {
    id: "rule.runTwiceText",
    defaultMessage: "If both players in an all-in agree, each of two boards takes half the pot.",
  },
  cashOut: {
    id: "rule.cashOutText",
    defaultMessage:
      "In a Hold’em all-in you can sell your hand to the house for its exact share of the pot, with no fee.",
  },
  bombPots: {
    id: "rule.bombPotsText",
    defaultMessage:
      "{every, plural, =0 {When the host calls one} other {Every # hands}}, everyone antes {ante} and play starts on the flop{boards, plural, =1 {} other {, with two boards}}.",
  },
  sevenDeuce: {
    id: "rule.sevenDeuceText",
    defaultMessage: "Win the main pot with 7-2 in Hold’em, and each other player pays you {amount}.",
  },
  rabbit: {
    id: "rule.rabbitText",
    defaultMessage: "After a hand, any seated player can show the cards that would have come.",
  },
  freeBlinds: { id: "rule.freeBlindsText", defaultMessage: "A ticket can pay your blind." },
  jackpot: {
    id: "rule.jackpotText",
    defaultMessage:
      "Hit in Hold’em when aces full of tens or better loses to four of a kind or better, and both hands use both hole cards. The beaten hand gets half, the winner a quarter, and the table the rest. With {players} or more dealt in, {drop} is dropped from a pot of {pot} or more.",
  },
});

function wording(intl: IntlShape, currency: Currency) {
  return {
    money: (amount: number) => formatAmount(amount, currency, intl.locale),
    rule: (key: keyof typeof names, values: Record<string, string | number> = {}): Rule => [
      intl.formatMessage(names[key]),
      intl.formatMessage(texts[key], values),
    ],
  };
}

function rakeRule(intl: IntlShape, { basis_points, cap, short_handed }: Rake, currency: Currency): Rule {
  const { rule, money } = wording(intl, currency);
  const caps = short_handed
    .toSorted((a, b) => b.players - a.players)
    .map(({ players, cap }) =>
      intl.formatMessage(
        {
          id: "rule.shortCap",
          defaultMessage: "Up to {cap} with {players, plural, =2 {two} other {# or fewer}} dealt in.",
        },
        { cap: money(cap), players },
      ),
    );
  const percent = intl.formatNumber(basis_points / 10_000, { style: "percent", maximumFractionDigits: 2 });
  return rule("rake", { percent, cap: money(cap), short: caps.map((line) => `${line} `).join("") });
}

export function houseRulesOf(intl: IntlShape, settings: CashSettings, currency: Currency, pool?: InPool): Rule[] {
  const { rule, money } = wording(intl, currency);
  const { timing, rake, max_buy_in, coming_back } = settings;
  return [
    rule("stakes", { stakes: stakesName(intl, settings, currency) }),
    rule("buyIn", {
      least: money(settings.min_buy_in),
      most: max_buy_in === null ? "none" : money(max_buy_in),
      short: `${settings.short_buy}`,
    }),
    rake ? rakeRule(intl, rake, currency) : rule("noRake"),
    timing.called_seconds
      ? rule("called", { seconds: timing.called_seconds })
      : rule("clock", { turn: timing.turn_seconds, bank: timing.bank_seconds }),
    pool
      ? rule("speed", { most: pool.most })
      : rule("joining", { post: `${settings.newcomers_post}`, button: `${settings.buy_button}` }),
    coming_back !== "free" && rule("comingBack", { day: `${coming_back === "day"}` }),
    rule("showdown", { muck: `${settings.muck}` }),
    settings.api_bots && rule("apiBots"),
  ].filter((told) => told !== false);
}

export function featuresOf(intl: IntlShape, settings: CashSettings, currency: Currency): Rule[] {
  const { rule, money } = wording(intl, currency);
  const { rotation, bomb_pots: bombs, jackpot, seven_deuce } = settings;
  const straddle = straddleOf(settings);
  const games = intl.formatList([settings, ...rotation].map((game) => gameName(intl, game)));
  return [
    rotation.length > 0 && rule("rotation", { games }),
    straddle > 0 && rule("straddle", { amount: money(straddle), button: `${settings.straddle === "button"}` }),
    settings.run_twice && rule("runTwice"),
    settings.cash_out && rule("cashOut"),
    bombs !== null && rule("bombPots", { ...bombs, ante: money(bombs.ante) }),
    seven_deuce > 0 && rule("sevenDeuce", { amount: money(seven_deuce) }),
    settings.rabbit && rule("rabbit"),
    settings.free_blinds && rule("freeBlinds"),
    jackpot !== null &&
      rule("jackpot", { players: jackpot.players, drop: money(jackpot.amount), pot: money(jackpot.from_pot) }),
  ].filter((told) => told !== false);
}
