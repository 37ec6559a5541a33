import { defineMessages, type IntlShape, type MessageDescriptor } from "react-intl";
import type { EntryLine } from "../../generated/socket";
import { indexOf } from "../../table/names";
import type { Dealing } from "./context";
import { verdicts } from "./verdicts";

const SUITS: Record<string, string> = { s: "♠", h: "♥", d: "♦", c: "♣" };

const lines: Record<EntryLine["kind"], MessageDescriptor> = defineMessages({
  fold: { id: "dealer.line.fold", defaultMessage: "{name} folds" },
  check: { id: "dealer.line.check", defaultMessage: "{name} checks" },
  call: { id: "dealer.line.call", defaultMessage: "{name} calls {amount}" },
  bet: { id: "dealer.line.bet", defaultMessage: "{name} bets {amount}" },
  raise: { id: "dealer.line.raise", defaultMessage: "{name} raises to {amount}" },
  board: { id: "dealer.line.board", defaultMessage: "Board {cards}" },
  show: { id: "dealer.line.show", defaultMessage: "{name} shows {cards}" },
  muck: { id: "dealer.line.muck", defaultMessage: "{name} mucks" },
  ruling: { id: "dealer.line.ruling", defaultMessage: "Ruling: {verdict}" },
  award: { id: "dealer.line.award", defaultMessage: "Pot awarded by the floor" },
  jackpot: { id: "dealer.line.jackpot", defaultMessage: "Jackpot confirmed" },
});

export function lineText(intl: IntlShape, { who, figure }: Dealing, line: EntryLine): string {
  const [ruling] = line.rulings;
  const about = (seat: number | null, amount: number) => ({ name: who(seat ?? 0), amount: figure(amount) });
  return intl.formatMessage(lines[line.kind], {
    ...about(line.seat, line.amount),
    cards: line.cards.map((card) => indexOf(card) + (SUITS[card.charAt(1)] ?? "")).join(" "),
    verdict: ruling ? intl.formatMessage(verdicts[ruling.verdict].title, about(ruling.seat, ruling.amount)) : "",
  });
}
