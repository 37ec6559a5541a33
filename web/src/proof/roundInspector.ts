import type { AnyEvent, HouseFelt, OwnBox } from "../generated/socket";
import { Inspector, type Sent } from "./inspector";
import { cardsSeen, checkRound } from "./round";

/** At a house table, whose rounds take the place of hands. It loads with that page, and not with a poker table. */
export class RoundInspector extends Inspector {
  private felt?: HouseFelt;
  private before?: HouseFelt;
  private box?: OwnBox;

  override take(events: AnyEvent[], snapshot: boolean): [commitment: string, Sent][] {
    this.before = this.felt;
    this.felt = events.findLast((event) => event.type === "house-felt") ?? this.felt;
    this.box = events.findLast((event) => event.type === "own-box") ?? this.box;
    // A house table tells of no deal, which may come whenever no round is in play.
    const dealt: AnyEvent[] = this.before?.round?.over === false ? [] : [{ type: "dealt", hand: 0, button: 0 }];
    const proofs = events.filter(({ type }) => ["next-decks", "sealed", "salts", "own-salts"].includes(type));
    return super.take([...dealt, ...proofs, ...(this.felt ? [this.felt] : [])], snapshot);
  }

  protected override follow(event: AnyEvent, snapshot: boolean): void {
    if (event.type === "house-felt") this.lookAtRound(event, snapshot);
    else super.follow(event, snapshot);
  }

  private seatAt({ stools }: HouseFelt): number | undefined {
    return stools.find(({ player }) => player === this.viewer)?.seat;
  }

  private lookAtRound(felt: HouseFelt, snapshot: boolean): void {
    const { hand, before, viewer } = this;
    const { round } = felt;
    this.seated = this.seatAt(felt) !== undefined;
    this.withdrawn ||= !round && before?.round?.over === false;
    if (!round) return;
    const position = round.boxes.findIndex(({ player }) => player === viewer);
    const box = round.boxes[position];
    if (hand?.number !== round.number) return box && this.missProof(round.number, snapshot);
    if (hand.checked === undefined) {
      this.judge(hand.number, this.fate(hand, position), hand.proof);
      if (hand.unannounced) this.fail("other-deck");
      // A change of seat would give the room a choice of cards.
      if (box && before && !snapshot && box.seat !== this.seatAt(before)) this.fail("malformed");
    }
    const seen = cardsSeen(round, viewer, this.box);
    const checked = JSON.stringify([seen, round.over]);
    if (checked === hand.checked) return;
    hand.checked = checked;
    this.conclude(checkRound(hand.proof, round, seen), seen.length);
  }
}
