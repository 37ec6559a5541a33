import type { Proof } from "../generated/http";
import type { AnyEvent, HandView, NextDecks, Sealed } from "../generated/socket";
import { isApiBot } from "../people/bots";
import { cardsByPlace, cardsOf, check, type Fault } from "./check";
import { fateOf, newSeed } from "./seeds";
import type { Findings, Verdict } from "./verdict";

export interface Sent {
  seed: string;
  /** `lost`: no answer came, so the same seed goes again. A new one would give the room a choice. */
  state: "flying" | "taken" | "refused" | "lost";
}

/** What must outlast a reload. */
export interface Memory {
  /** By commitment. */
  sent: Record<string, Sent>;
  findings: Findings;
}

interface Hand {
  number: number;
  proof: Proof;
  /** The seed that the room had taken. */
  owed?: string;
  /** Whether the room passed over a deck that had the viewer's seed, for one that it had never announced. */
  unannounced?: boolean;
  view?: HandView;
  holes: string[][];
  checked?: string;
}

/** A player's side of the checkable deal at one table. fullring/protocol/inspector.py is the same in Python. */
export class Inspector {
  private readonly sent: Map<string, Sent>;
  private readonly bots = new Set<string>();
  private listed: string[] = [];
  protected hand?: Hand;
  protected seated = false;
  private pool = false;
  protected withdrawn = false;
  findings: Findings;

  constructor(
    protected readonly viewer: string,
    private readonly key: string,
    { sent, findings }: Memory,
  ) {
    this.findings = findings;
    this.sent = new Map(Object.entries(sent));
    for (const it of this.sent.values()) if (it.state === "flying") it.state = "lost";
  }

  get memory(): Memory {
    return { sent: Object.fromEntries(this.sent), findings: this.findings };
  }

  /** Give it all that one message has for this table. The caller sends the seeds returned, and sets their `state`. */
  take(events: AnyEvent[], snapshot: boolean): [commitment: string, Sent][] {
    const coming = events.filter((event) => event.type === "next-decks");
    const last = this.hand;
    for (const event of events) {
      this.pool ||= event.type === "in-pool";
      if (event.type !== "seating") continue;
      for (const { player, bot } of event.seats) if (bot && !isApiBot(player)) this.bots.add(player);
      this.seated = event.seats.some(({ player }) => player === this.viewer);
    }
    // A pool that runs dry must deal from a shoe that it has only just announced.
    if (this.pool) this.listed.push(...coming.flatMap(({ commitments }) => commitments));
    for (const event of events) this.follow(event, snapshot);
    const decks = coming.at(-1);
    if (decks) this.expect(decks, snapshot);
    const changed = this.hand !== last;
    if (changed && !snapshot && !events.some(({ type }) => type === "dealt")) this.fail("other-deck");
    if (changed && this.withdrawn) {
      this.amend({ withdrawn: true });
      this.withdrawn = false;
    }
    return (this.seated ? this.listed : []).flatMap((commitment): [string, Sent][] => {
      const earlier = this.sent.get(commitment);
      if (earlier && !(earlier.state === "lost" && (snapshot || events.some(({ type }) => type === "sealed"))))
        return [];
      const sent: Sent = { seed: earlier?.seed ?? newSeed(this.key, commitment), state: "flying" };
      this.sent.set(commitment, sent);
      return [[commitment, sent]];
    });
  }

  private taken(): boolean {
    return [...this.sent.values()].some(({ state }) => state === "taken");
  }

  private position(view: HandView): number {
    return view.players.findIndex(({ player }) => player === this.viewer);
  }

  protected follow(event: AnyEvent, snapshot: boolean): void {
    const { hand } = this;
    if (event.type === "sealed") this.begin(event, snapshot);
    else if ((event.type === "salts" || event.type === "own-salts") && hand?.number === event.hand)
      Object.assign(hand.proof.salts, event.salts);
    else if (event.type === "hole" && hand?.view && hand.number === event.hand && this.position(hand.view) >= 0) {
      hand.holes[this.position(hand.view)] = event.cards;
      this.check(hand, { ...hand.view, shown: [] });
    } else if (event.type === "felt" && event.hand) {
      if (hand?.number === event.hand.number) this.look(hand, event.hand);
      else if (this.position(event.hand) >= 0) this.missProof(event.hand.number, snapshot);
    }
  }

  protected missProof(number: number, snapshot: boolean): void {
    if (this.findings.latest?.hand !== number) this.judge(number, this.taken() && !snapshot ? "left-out" : "unproved");
  }

  private begin(sealed: Sealed, snapshot: boolean): void {
    const { hand: number, commitment, index, path, seals, seeds } = sealed;
    const last = this.hand;
    if (last?.number === number && last.proof.commitment === commitment) {
      if (last.proof.index !== index || last.proof.seeds.join() !== seeds.join()) this.fail("other-deck");
      return;
    }
    const hand: Hand = { number, proof: { commitment, index, path, seals, seeds, salts: {} }, holes: [] };
    this.hand = hand;
    // There the seed may be for a later hand, or have gone to one that was missed.
    if (this.pool && snapshot) return;
    const sent = this.sent.get(commitment);
    if (sent) {
      if (sent.state === "taken") hand.owed = sent.seed;
      if (sent.state !== "flying" || seeds.includes(sent.seed)) this.sent.delete(commitment);
    } else hand.unannounced = !snapshot && !this.listed.includes(commitment) && this.taken();
  }

  private look(hand: Hand, view: HandView): void {
    const first = !hand.view;
    hand.view = view;
    if (first) this.judge(hand.number, this.fate(hand, this.position(view)), hand.proof);
    if (hand.unannounced) this.fail("other-deck");
    this.check(hand, view);
    if (first) this.checkOrder(hand, view);
  }

  protected fate({ proof, owed }: Hand, position: number): Verdict["seed"] {
    if (position < 0) return "watching";
    const seed = proof.seeds[position];
    return owed && seed !== owed ? "left-out" : fateOf(seed, this.key, proof.commitment);
  }

  private check(hand: Hand, view: HandView): void {
    const cards = cardsOf(view, hand.holes);
    const checked = JSON.stringify(cards);
    if (checked === hand.checked) return;
    [hand.holes, hand.checked] = [cards.holes, checked];
    this.conclude(check(hand.proof, cards), cardsByPlace(cards).length);
  }

  protected conclude(fault: Fault | null, cards: number): void {
    if (fault) this.fail(fault);
    else this.amend({ cards });
  }

  /** Each of these would give the room another try at the cards. */
  private checkOrder({ proof: { path, index, seeds } }: Hand, { players, button, stakes }: HandView): void {
    if (!this.pool && path.length > 0 && (path.length > 1 || index !== +(stakes.variant === "six-plus")))
      this.fail("other-deck");
    const clockwise = players.toSorted((a, b) => +(a.seat <= button) - +(b.seat <= button) || a.seat - b.seat);
    if (players.some((it, n) => it !== clockwise[n] || (seeds[n] && this.bots.has(it.player)))) this.fail("malformed");
  }

  protected judge(hand: number, seed: Verdict["seed"], proof?: Proof): void {
    const { commitment = "", seeds = [] } = proof ?? {};
    const { latest, played, seeded } = this.findings;
    // After a reload the hand has its verdict, from when more was known.
    if (latest?.hand === hand && latest.commitment === commitment) return;
    // The same hand from another deck, which only a room that has gone back in time deals.
    const withdrawn = latest?.hand === hand;
    this.findings = {
      ...this.findings,
      latest: { hand, commitment, seed, fault: null, cards: 0, seeds: seeds.filter(Boolean).length, withdrawn },
      played: played + +(seed !== "watching"),
      seeded: seeded + +(seed === "used"),
    };
    if (seed === "left-out") this.fail("seed-left-out");
  }

  private amend(change: Partial<Verdict>): void {
    const latest = this.findings.latest && { ...this.findings.latest, ...change };
    this.findings = { ...this.findings, latest, failed: latest?.fault ? latest : this.findings.failed };
  }

  protected fail(fault: Fault): void {
    this.amend({ fault: this.findings.latest?.fault ?? fault });
  }

  private expect({ commitments, held }: NextDecks, snapshot: boolean): void {
    this.listed = [...commitments];
    for (const [commitment, sent] of this.sent)
      if (!commitments.includes(commitment)) {
        this.withdrawn ||= sent.state === "taken" && !this.pool;
        this.sent.delete(commitment);
      } else if (held.includes(sent.seed)) sent.state = "taken";
      else if (snapshot && this.pool && (sent.state === "taken" || sent.state === "refused"))
        this.sent.delete(commitment);
  }
}
