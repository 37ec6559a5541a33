import type { SendOrder } from "../../generated/http";
import type { LiveTable } from "../../generated/socket";
import { requestId } from "../../people/requestId";
import { Refusal } from "../../refusals/refusal";
import { Store } from "../../ui/store";

type AtHand = Extract<SendOrder["order"], { table: number; seen: number; guest?: never }>;
type Unaddressed<Order> = Order extends unknown ? Omit<Order, "table" | "seen"> : never;

/** A raise by `size` takes its amount from the turn that it lands on, which may not be on show yet. */
export type Entry = Unaddressed<AtHand> | { type: "raise-by-size"; size: "least" | "largest" };

export interface QueueState {
  waiting: { entry: Entry; seen: number }[];
  /** An entry is being sent again, as the room did not answer. */
  retrying: boolean;
  refused?: { error: unknown; dropped: number };
  /** For a moment after a refusal, since a tap that is on its way was meant for a later player. */
  halted: boolean;
}

const RETRY_MS = 1000;
const HALT_MS = 700;

function sized(size: "least" | "largest", { hand }: LiveTable): Unaddressed<AtHand> {
  const turn = hand?.turn;
  const total = (size === "least" ? turn?.min_raise_to : turn?.max_raise_to) ?? 0;
  const stack = hand?.players.find(({ seat }) => seat === turn?.seat)?.stack ?? Infinity;
  const callsAllIn = size === "largest" && stack <= (turn?.to_call ?? 0);
  return { type: "enter-move", move: callsAllIn ? "call" : "raise", total };
}

/** Sends a dealer's taps one by one. Each names the revision that the one before it leaves, so none lands twice. */
export class EntryQueue {
  readonly state = new Store<QueueState>({ waiting: [], retrying: false, halted: false });
  private onSight?: () => void;

  constructor(
    private table: LiveTable,
    private readonly send: (order: SendOrder) => Promise<unknown>,
  ) {}

  see(table: LiveTable): void {
    this.table = table;
    this.onSight?.();
  }

  readonly enter = (entry: Entry): void => {
    const { waiting, halted, refused } = this.state.get();
    if (halted && refused) return this.update({ refused: { ...refused, dropped: refused.dropped + 1 } });
    const last = waiting.at(-1);
    const seen = last ? last.seen + 1 : this.table.revision;
    this.update({ waiting: [...waiting, { entry, seen }], refused: undefined });
    if (!last) void this.run();
  };

  /** For a slip that is caught before it is sent. */
  readonly complain = (error?: Refusal): void => this.update({ refused: error && { error, dropped: 0 } });

  private async run(): Promise<void> {
    for (let next; (next = this.state.get().waiting[0]); ) {
      const { entry, seen } = next;
      const order = entry.type === "raise-by-size" ? sized(entry.size, this.table) : entry;
      try {
        await this.deliver({ id: requestId(), order: { ...order, table: this.table.number, seen } });
      } catch (error) {
        const dropped = this.state.get().waiting.length - 1;
        this.update({ waiting: [], retrying: false, halted: true, refused: { error, dropped } });
        setTimeout(() => this.update({ halted: false }), HALT_MS);
        return;
      }
      while (this.table.revision <= seen) await new Promise<void>((resolve) => (this.onSight = resolve));
      this.update({ waiting: this.state.get().waiting.slice(1), retrying: false });
    }
  }

  private async deliver(order: SendOrder): Promise<unknown> {
    for (;;) {
      try {
        return await this.send(order);
      } catch (error) {
        const code = error instanceof Refusal ? error.code : "";
        if (code === "repeated") return;
        if (code !== "unreachable") throw error;
        this.update({ retrying: true });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private update(change: Partial<QueueState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }
}
