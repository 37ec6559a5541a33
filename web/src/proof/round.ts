import type { Proof } from "../generated/http";
import type { OwnBox, RoundView } from "../generated/socket";
import { checkPlaces, FULL_DECK, type Fault, type Placed } from "./check";

const DEALER = 2;
const BOARD = 5;
const MOST_SEATS = 6;

/** The cards of a house game's round, each with the place that it must have come from. */
export function cardsSeen(round: RoundView, viewer: string, own?: Pick<OwnBox, "cards" | "discards">): Placed[] {
  const from = (first: number, cards: string[] = []) => cards.map((card, n): Placed => [first + n, card]);
  const boxes = round.boxes.flatMap(({ player, seat, choices, cards }) => {
    const first = DEALER + BOARD + 4 * seat;
    const held = first + (choices.includes("switch") ? 2 : 0);
    const mine = player === viewer ? own : undefined;
    return [...from(held, cards), ...from(held, mine?.cards), ...from(first, mine?.discards)];
  });
  const seen = [...from(0, round.dealer), ...from(DEALER, round.board), ...boxes];
  return [...new Map(seen.map((it) => [it.join(), it])).values()];
}

/** fullring/housegames/openings.py is the same in Python. */
export function checkRound(proof: Proof, { boxes, over, dealer, board }: RoundView, seen: Placed[]): Fault | null {
  if (proof.path.length > 0) return "other-deck";
  const seats = new Set(boxes.map(({ seat }) => seat).filter((seat) => seat >= 0 && seat < MOST_SEATS));
  const showdown = over && boxes.some(({ choices }) => !choices.includes("fold"));
  if (seats.size < boxes.length || (showdown && (dealer.length !== DEALER || board.length !== BOARD)))
    return "malformed";
  return checkPlaces(proof, FULL_DECK, boxes.length, seen);
}
