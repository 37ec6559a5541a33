import type { ReactNode } from "react";
import { defineMessages, useIntl, type MessageDescriptor } from "react-intl";
import type { Acted, Posted } from "../../generated/socket";
import { useChips } from "../context";
import type { LogEntry } from "../feed";
import { CardRun } from "../felt/Card";
import { cardName, handName } from "../names";

type Line = Acted["kind"] | "posted" | "dealt" | "board" | "returned" | "showed" | "won" | "voided";

const lines: Record<Line, MessageDescriptor> = defineMessages({
  fold: { id: "log.fold", defaultMessage: "{who} folds{forced, select, true { (automatic)} other {}}" },
  check: { id: "log.check", defaultMessage: "{who} checks{forced, select, true { (automatic)} other {}}" },
  call: { id: "log.call", defaultMessage: "{who} calls {amount}{allIn, select, true {, all-in} other {}}" },
  bet: { id: "log.bet", defaultMessage: "{who} bets {amount}{allIn, select, true {, all-in} other {}}" },
  raise: { id: "log.raise", defaultMessage: "{who} raises to {amount}{allIn, select, true {, all-in} other {}}" },
  posted: { id: "log.posted", defaultMessage: "{who} posts {what} {amount}" },
  dealt: { id: "log.dealt", defaultMessage: "Hand {number}" },
  board: { id: "log.board", defaultMessage: "{dealt, plural, =3 {Flop} =4 {Turn} =5 {River} other {Board}} {cards}" },
  returned: { id: "log.returned", defaultMessage: "{who} takes back {amount} that nobody called" },
  showed: { id: "log.showed", defaultMessage: "{who} shows {cards}" },
  won: {
    id: "log.won",
    defaultMessage:
      "{who} wins {amount}{pot, plural, =0 {} other { from side pot #}}{hand, select, none {} other {. {hand}}}",
  },
  voided: { id: "log.voided", defaultMessage: "Hand {number} is void. Every chip has gone back." },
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
  const cards = (run: string[]) =>
    medium === "written" ? (
      <CardRun key="cards" cards={run} />
    ) : (
      intl.formatList(run.map((card) => cardName(intl, card)))
    );
  return ({ event, nickname, board }) => {
    const tell = (line: Line, values: Record<string, ReactNode>) =>
      intl.formatMessage(lines[line], { who: <bdi key="who">{nickname}</bdi>, ...values });
    switch (event.type) {
      case "dealt":
      case "voided":
        return tell(event.type, { number: event.hand });
      case "posted":
        return tell("posted", { what: intl.formatMessage(posts[event.kind]), amount: chips(event.amount) });
      case "acted":
        return tell(event.kind, { amount: chips(event.amount), allIn: `${event.all_in}`, forced: `${event.forced}` });
      case "board-dealt":
        return tell("board", { dealt: board + event.cards.length, cards: cards(event.cards) });
      case "returned":
        return tell("returned", { amount: chips(event.amount) });
      case "showed":
        return tell("showed", { cards: cards(event.cards) });
      case "won": {
        const hand = event.hand ? handName(intl, event.hand) : "none";
        return tell("won", { amount: chips(event.win.amount), pot: event.win.pot, hand });
      }
      case "stood-up":
      case "top-up-failed":
        return null;
    }
  };
}
