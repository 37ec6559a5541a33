import type { ReactNode } from "react";
import { defineMessages, useIntl, type MessageDescriptor } from "react-intl";
import type { Posted } from "../../generated/socket";
import { useFormatAmount } from "../../money/Figure";
import { useChips, useTable } from "../context";
import type { LogEntry } from "../feed";
import { CardRun } from "../felt/Card";
import { isSold } from "../felt/showdown";
import { gameName, stakesName } from "../games";
import { cardName, handName } from "../names";

const lines = defineMessages({
  fold: { id: "log.fold", defaultMessage: "{who} folds{forced, select, true { (automatic)} other {}}" },
  check: { id: "log.check", defaultMessage: "{who} checks{forced, select, true { (automatic)} other {}}" },
  call: { id: "log.call", defaultMessage: "{who} calls {amount}{allIn, select, true {, all-in} other {}}" },
  bet: { id: "log.bet", defaultMessage: "{who} bets {amount}{allIn, select, true {, all-in} other {}}" },
  raise: { id: "log.raise", defaultMessage: "{who} raises to {amount}{allIn, select, true {, all-in} other {}}" },
  posted: { id: "log.posted", defaultMessage: "{who} posts {what} {amount}" },
  dealt: { id: "log.dealt", defaultMessage: "Hand {number}{bomb, select, true { · Bomb pot} other {}}" },
  board: {
    id: "log.board",
    defaultMessage:
      "{dealt, plural, =3 {Flop} =4 {Turn} =5 {River} other {Board}}{board, plural, =0 {} other {, board #}} {cards}",
  },
  returned: { id: "log.returned", defaultMessage: "{who} takes back {amount} that nobody called" },
  showed: { id: "log.showed", defaultMessage: "{who} shows {cards}" },
  won: {
    id: "log.won",
    defaultMessage:
      "{sold, select, true {The house takes {amount} for the hand that {who} sold} other {{who} wins {amount}}}{pot, plural, =0 {} other { from side pot #}}{board, plural, =0 {} other { on board #}}{hand, select, none {} other {. {hand}}}",
  },
  voided: { id: "log.voided", defaultMessage: "Hand {number} is void. Every chip has gone back." },
  asked: {
    id: "log.asked",
    defaultMessage:
      "{sell, select, true {A cash-out is offered} other {The players are asked whether to run it twice}}",
  },
  "sold-hand": { id: "log.sold", defaultMessage: "{who} cashes out for {amount}" },
  "running-twice": { id: "log.twice", defaultMessage: "They run it twice" },
  raked: { id: "log.raked", defaultMessage: "Rake {amount}" },
  dropped: { id: "log.dropped", defaultMessage: "Jackpot drop {amount}" },
  "rabbit-hunted": { id: "log.rabbit", defaultMessage: "{who} hunts the rabbit. It would have come {cards}" },
  "seven-deuce": { id: "log.sevenDeuce", defaultMessage: "{who} collects a 7-2 bounty of {amount}" },
  "free-blind-paid": { id: "log.freeBlind", defaultMessage: "A Free Blind pays {amount} for {who}" },
  "bought-button": { id: "log.boughtButton", defaultMessage: "{who} buys the button" },
  "time-called": { id: "log.timeCalled", defaultMessage: "The clock starts on {who}" },
  "game-changed": { id: "log.game", defaultMessage: "The game is now {game}" },
  "stakes-coming": { id: "log.stakesComing", defaultMessage: "From the next hand, the stakes are {stakes}" },
  "stakes-changed": { id: "log.stakesChanged", defaultMessage: "The stakes are now {stakes}" },
  "bomb-pot-next": { id: "log.bombNext", defaultMessage: "The next hand is a bomb pot" },
  paused: { id: "log.paused", defaultMessage: "The host pauses the table. No new hand is dealt." },
  resumed: { id: "log.resumed", defaultMessage: "The pause is over" },
  share: { id: "log.share", defaultMessage: "{nickname} gets {amount}" },
  "jackpot-hit": { id: "log.jackpot", defaultMessage: "Bad beat jackpot! After a short review by staff, {shares}." },
  "proposal-lapsed": {
    id: "log.proposalLapsed",
    defaultMessage:
      "No tournament: {why, select, time {the vote ran out of time} voted_down {most voted no} too_few {too few could enter} other {the host stopped the vote}}.",
  },
  "stood-up": {
    id: "log.stoodUp",
    defaultMessage:
      "{why, select, left {You left the table} closed {The table closed} removed {The host removed you from the table} tournament {The table’s tournament started} stopped {A limit or restriction on your account ended your play} other {You were away too long, and lost your seat}}",
  },
});

const posts: Record<Posted["kind"], MessageDescriptor> = defineMessages({
  ante: { id: "log.ante", defaultMessage: "ante" },
  "small-blind": { id: "log.smallBlind", defaultMessage: "small blind" },
  "big-blind": { id: "log.bigBlind", defaultMessage: "big blind" },
  straddle: { id: "log.straddle", defaultMessage: "straddle" },
  live: { id: "log.live", defaultMessage: "live blind" },
  dead: { id: "log.dead", defaultMessage: "dead blind" },
});

/** Tells an event in a sentence: for the hand log, or in plain words for a screen reader. */
export function useNarration(medium: "written" | "spoken"): (entry: LogEntry) => ReactNode {
  const intl = useIntl();
  const chips = useChips();
  const { currency } = useTable();
  const format = useFormatAmount(currency);
  const cards = (run: string[]) =>
    medium === "written" ? (
      <CardRun key="cards" cards={run} />
    ) : (
      intl.formatList(run.map((card) => cardName(intl, card)))
    );
  return ({ event, nickname, hand }) => {
    const tell = (line: keyof typeof lines, values: Record<string, ReactNode> = {}) =>
      intl.formatMessage(lines[line] as MessageDescriptor, { who: <bdi key="who">{nickname}</bdi>, ...values });
    const numbered = (board: number) => (hand && hand.boards.length > 1 ? board + 1 : 0);
    switch (event.type) {
      case "dealt":
      case "voided":
        return tell(event.type, { number: event.hand, bomb: `${hand?.bomb_pot}` });
      case "posted":
        return tell("posted", { what: intl.formatMessage(posts[event.kind]), amount: chips(event.amount) });
      case "acted":
        return tell(event.kind, { amount: chips(event.amount), allIn: `${event.all_in}`, forced: `${event.forced}` });
      case "board-dealt": {
        const dealt = (hand?.boards[event.board]?.findLastIndex((card) => event.cards.includes(card)) ?? -1) + 1;
        return tell("board", { dealt, board: numbered(event.board), cards: cards(event.cards) });
      }
      case "returned":
      case "sold-hand":
      case "seven-deuce":
      case "free-blind-paid":
      case "raked":
      case "dropped":
        return tell(event.type, { amount: chips(event.amount) });
      case "showed":
      case "rabbit-hunted":
        return tell(event.type, { cards: cards(event.cards) });
      case "won": {
        const { amount, pot, board, seat } = event.win;
        const made = event.hand ? handName(intl, event.hand) : "none";
        return tell("won", {
          amount: chips(amount),
          pot,
          board: numbered(board),
          hand: made,
          sold: `${isSold(hand, seat)}`,
        });
      }
      case "asked":
        return tell("asked", { sell: `${event.question === "cash-out"}` });
      case "game-changed":
        return tell(event.type, { game: gameName(intl, event.game) });
      case "stakes-coming":
      case "stakes-changed":
        return tell(event.type, { stakes: stakesName(intl, event.stakes, currency) });
      case "jackpot-hit": {
        const shares = event.shares.map(({ nickname, amount }) => tell("share", { nickname, amount: format(amount) }));
        return tell(event.type, { shares: intl.formatList(shares) });
      }
      case "proposal-lapsed":
        return tell(event.type, { why: event.why.replace("-", "_") });
      case "stood-up":
        return tell(event.type, { why: event.why.replace("table-", "") });
      case "running-twice":
      case "bought-button":
      case "time-called":
      case "bomb-pot-next":
      case "paused":
      case "resumed":
        return tell(event.type);
      case "announced":
        return medium === "written" || event.callout || event.spoken ? event.text : null;
      case "bounty-won": // in the tournament's money, so its pane announces it
      case "top-up-failed":
        return null;
    }
  };
}
