import { defineMessages, type IntlShape, type MessageDescriptor } from "react-intl";
import type { TournamentSettings, Window } from "../generated/socket";
import { gameName } from "../table/games";
import { lengthName } from "./names";
import { dayName, timeName, WEEKDAYS } from "./times";

type Sum = (amount: number) => string;
type Wording = (intl: IntlShape, settings: TournamentSettings, sum: Sum) => string | null | false;

export const handForHandNames: Record<TournamentSettings["hand_for_hand"][number], MessageDescriptor> = defineMessages({
  bubble: { id: "handForHand.bubble", defaultMessage: "On the bubble" },
  "last-two-tables": { id: "handForHand.lastTwo", defaultMessage: "At the last two tables" },
  "in-the-money": { id: "handForHand.inTheMoney", defaultMessage: "In the money" },
});

export const termNames = defineMessages({
  game: { id: "terms.game", defaultMessage: "Game" },
  start: { id: "terms.start", defaultMessage: "Start" },
  repeat: { id: "terms.repeat", defaultMessage: "Repeats" },
  price: { id: "terms.price", defaultMessage: "Buy-in" },
  guarantee: { id: "terms.guarantee", defaultMessage: "Guarantee" },
  stack: { id: "terms.stack", defaultMessage: "Starting stack" },
  field: { id: "terms.field", defaultMessage: "Players" },
  groups: { id: "terms.groups", defaultMessage: "Open to" },
  late: { id: "terms.late", defaultMessage: "Late registration" },
  reEntry: { id: "terms.reEntry", defaultMessage: "Re-entry" },
  rebuys: { id: "terms.rebuys", defaultMessage: "Rebuys" },
  addOn: { id: "terms.addOn", defaultMessage: "Add-on" },
  antes: { id: "terms.antes", defaultMessage: "Antes" },
  breaks: { id: "terms.breaks", defaultMessage: "Breaks" },
  clock: { id: "terms.clock", defaultMessage: "Time to act" },
  handForHand: { id: "terms.handForHand", defaultMessage: "Hand for hand" },
  deals: { id: "terms.deals", defaultMessage: "Deals" },
});

const none = (intl: IntlShape) => intl.formatMessage({ id: "terms.none", defaultMessage: "None" });

function windowName(intl: IntlShape, { levels, minutes }: Window): string {
  return levels === null
    ? intl.formatMessage(
        { id: "terms.forMinutes", defaultMessage: "for {length} of play" },
        { length: lengthName(intl, minutes ?? 0) },
      )
    : intl.formatMessage({ id: "terms.forLevels", defaultMessage: "to the end of level {levels}" }, { levels });
}

/** "10", "10 + 1" or "Free". */
export function priceName(intl: IntlShape, { buy_in, fee }: Pick<TournamentSettings, "buy_in" | "fee">, sum: Sum) {
  if (buy_in + fee === 0) return intl.formatMessage({ id: "terms.free", defaultMessage: "Free" });
  return fee === 0 ? sum(buy_in) : `${sum(buy_in)} + ${sum(fee)}`;
}

/** T1: each term of a tournament in words, or nothing where it does not apply. */
export const terms: Record<keyof typeof termNames, Wording> = {
  game: (intl, settings) =>
    intl.formatMessage(
      { id: "terms.gameIs", defaultMessage: "{game} · {seats, plural, =2 {heads-up} other {#-max}}" },
      { game: gameName(intl, settings), seats: Math.min(settings.seats, settings.max_players) },
    ),
  start: (intl, { start, starts_at, max_players, time_zone }) =>
    start === "scheduled" && starts_at !== null
      ? timeName(intl, starts_at, time_zone)
      : intl.formatMessage(
          { id: "terms.whenFull", defaultMessage: "When {players, number} have registered" },
          { players: max_players },
        ),
  repeat: (intl, { repeat, reopens, time_zone }) =>
    repeat
      ? intl.formatMessage(
          { id: "terms.repeatIs", defaultMessage: "{count, plural, =7 {Every day} other {{days}}} at {time} ({zone})" },
          {
            count: repeat.days.length,
            days: intl.formatList(
              WEEKDAYS.filter((day) => repeat.days.includes(day)).map((day) => dayName(intl, day, "long")),
            ),
            time: repeat.time,
            zone: time_zone,
          },
        )
      : reopens && intl.formatMessage({ id: "terms.reopens", defaultMessage: "Another opens when this one fills" }),
  price: (intl, settings, sum) =>
    intl.formatMessage(
      { id: "terms.priceIs", defaultMessage: "{price}{fee, plural, =0 {} other { fee}}" },
      { price: priceName(intl, settings, sum), fee: settings.fee },
    ),
  guarantee: (_, { guarantee }, sum) => guarantee > 0 && sum(guarantee),
  stack: (intl, { stack, structure }) =>
    intl.formatMessage(
      { id: "terms.stackIs", defaultMessage: "{stack, number} ({deep, number} big blinds)" },
      { stack, deep: Math.floor(stack / (structure.levels[0]?.big_blind ?? 1)) },
    ),
  field: (intl, { start, min_players, max_players, waiting_list }) =>
    intl.formatMessage(
      {
        id: "terms.fieldIs",
        defaultMessage:
          "{start, select, scheduled {{least, number} to } other {}}{most, number}{queue, select, true {, then a waiting list} other {}}",
      },
      { start, least: min_players, most: max_players, queue: String(waiting_list) },
    ),
  groups: (intl, { groups }) =>
    intl.formatList(groups) || intl.formatMessage({ id: "terms.everyone", defaultMessage: "The whole room" }),
  late: (intl, { late_registration, bubble_pause }) =>
    late_registration
      ? intl.formatMessage(
          {
            id: "terms.lateIs",
            defaultMessage: "Open {window}{pause, select, true {, with a pause on the bubble} other {}}",
          },
          { window: windowName(intl, late_registration), pause: String(bubble_pause) },
        )
      : none(intl),
  reEntry: (intl, { re_entries }) =>
    intl.formatMessage(
      {
        id: "terms.reEntryIs",
        defaultMessage:
          "{count, plural, =0 {None} one {Once, during late registration} other {# times, during late registration}}",
      },
      { count: re_entries },
    ),
  rebuys: (intl, { rebuys, rebuy_window, rebuy_when_short, buy_in }, sum) =>
    rebuys > 0 && rebuy_window
      ? intl.formatMessage(
          {
            id: "terms.rebuysAre",
            defaultMessage:
              "Up to {rebuys} at {price}, {window}, {short, select, true {at or under the starting stack} other {with no chips left}}",
          },
          { rebuys, price: sum(buy_in), window: windowName(intl, rebuy_window), short: String(rebuy_when_short) },
        )
      : none(intl),
  addOn: (intl, { add_on }, sum) =>
    add_on &&
    intl.formatMessage(
      { id: "terms.addOnIs", defaultMessage: "{chips, number} in chips for {price}, after level {level}" },
      { chips: add_on.chips, price: sum(add_on.price), level: add_on.after_level },
    ),
  antes: (intl, { structure }) =>
    structure.levels.some(({ ante }) => ante > 0) &&
    intl.formatMessage(
      { id: "terms.antesAre", defaultMessage: "Paid by {one, select, true {the big blind} other {each player}}" },
      { one: String(structure.big_blind_ante) },
    ),
  breaks: (intl, { breaks }) =>
    breaks
      ? intl.formatMessage(
          {
            id: "terms.breaksAre",
            defaultMessage:
              "{minutes} min {every, plural, =0 {at :{at} of each hour} other {after each {play} of play}}",
          },
          {
            minutes: breaks.minutes,
            every: breaks.every_minutes ?? 0,
            play: lengthName(intl, breaks.every_minutes ?? 0),
            at: String(breaks.at_minute).padStart(2, "0"),
          },
        )
      : none(intl),
  clock: (intl, { timing, live }) =>
    !live &&
    intl.formatMessage(
      {
        id: "terms.clockIs",
        defaultMessage:
          "{called, plural, =0 {{turn} s{most, plural, =0 {} other {, and a time bank of {bank} s{gain, plural, =0 {} other { that gains # s every {hands} hands, up to {most} s}}}}} other {# s once a player calls time}}",
      },
      {
        called: timing.called_seconds,
        turn: timing.turn_seconds,
        bank: timing.bank_seconds,
        gain: timing.bank_gain_seconds,
        hands: timing.bank_gain_hands,
        most: timing.bank_most_seconds,
      },
    ),
  handForHand: (intl, { hand_for_hand, max_players, seats }) =>
    max_players > seats &&
    (hand_for_hand.map((when) => intl.formatMessage(handForHandNames[when])).join(" · ") || none(intl)),
  deals: (intl, { deals, deal_reserve, variant, satellite, twister }, sum) =>
    deals && variant !== "six-plus" && !satellite
      ? intl.formatMessage(
          {
            id: "terms.dealsAre",
            defaultMessage:
              "If {two, select, true {the last two} other {all at the final table}} agree{kept, plural, =0 {} other {; {reserve} is played for}}",
          },
          { two: String(Boolean(twister)), kept: deal_reserve, reserve: sum(deal_reserve) },
        )
      : none(intl),
};

const fieldNames = defineMessages({
  players: { id: "lobby.players", defaultMessage: "Players" },
  entries: { id: "terms.entries", defaultMessage: "Entries" },
});

/** What to call the count of entries, where one player may well hold several, or it counts those who are out. */
export function fieldName({ flights, entries_at_once }: TournamentSettings, someOut = false): MessageDescriptor {
  return someOut || flights || entries_at_once > 1 ? fieldNames.entries : fieldNames.players;
}

/** "Repeats: Friday at 20:00 (Europe/Berlin)". */
export function seriesName(intl: IntlShape, settings: TournamentSettings, sum: Sum): string {
  return `${intl.formatMessage(termNames.repeat)}: ${terms.repeat(intl, settings, sum) || none(intl)}`;
}
