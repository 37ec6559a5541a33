import { useEffect } from "react";
import { answer, api } from "../api/client";
import type { SendOrder } from "../generated/http";
import type { LiveFloor, LiveTable, Update } from "../generated/socket";
import { requestId } from "../people/requestId";
import { Refusal } from "../refusals/refusal";
import { connection, type Watcher } from "../socket/connection";
import { Store, useStore } from "../ui/store";
import { onTheFloor } from "./refusals";

export type FloorOrder = SendOrder["order"];

export interface FloorState {
  /** Null until the first snapshot. */
  floor: LiveFloor | null;
  /** The open ones, by number. */
  tables: ReadonlyMap<number, LiveTable>;
  /** What is on show may be out of date unless the link is live. */
  link: "waiting" | "live" | "stalled";
  /** Why the floor cannot be watched, once that is so. */
  gone: Refusal | null;
}

const FLOOR = "floor";
const RETRY_MS = 1000;
const MOST_TRIES = 4;
const PASSING = ["unreachable", "unavailable", "too-fast"];
const UNSEEN: FloorState = { floor: null, tables: new Map(), link: "waiting", gone: null };

const state = new Store(UNSEEN);
const change = (changed: Partial<FloorState>) => state.set({ ...state.get(), ...changed });

function withParts(known: FloorState, parts: Update["public"]): Pick<FloorState, "floor" | "tables"> {
  const floor = parts.findLast((part) => part.type === "live-floor") ?? known.floor;
  const tables = new Map(known.tables);
  for (const part of parts) if (part.type === "live-table") tables.set(part.number, part);
  const open = new Set(floor?.games.flatMap((game) => game.tables));
  return { floor, tables: new Map([...tables].filter(([number]) => open.has(number))) };
}

/** Watches until the function that it returns is called. */
function watch(): () => void {
  let [seq, ended] = [0, false];
  let unwatch: (() => void) | undefined;
  const watcher: Watcher = {
    interrupt: () => change({ link: "waiting" }),
    refuse: (refusal) =>
      PASSING.includes(refusal.code) ? void setTimeout(start, RETRY_MS) : change({ gone: refusal }),
    receive(message) {
      if (message.type === "stalled") change({ link: "stalled" });
      else if (message.type === "snapshot") {
        seq = message.seq;
        change({ ...withParts(UNSEEN, message.parts), link: "live", gone: null });
      } else if (message.type === "update" && state.get().link === "live" && message.seq > seq) {
        if (message.seq === ++seq) change(withParts(state.get(), message.public));
        else connection.refresh(FLOOR);
      }
    },
  };
  function start() {
    if (ended) return;
    if (unwatch) return connection.refresh(FLOOR);
    answer(api.POST("/api/floor")).then(
      () => void (ended || (unwatch = connection.watch(FLOOR, watcher))),
      (refusal: Refusal) => ended || watcher.refuse(refusal),
    );
  }
  start();
  return () => {
    ended = true;
    unwatch?.();
    state.set(UNSEEN);
  };
}

/**
 * Resolves once the order is on the room's disk, or throws a `Refusal`. After a lost reply it is sent again under the same
 * `id`. A form keeps one `id` for as long as it is open, so that pressing again cannot pay twice either.
 */
export async function order(command: FloorOrder, id = requestId()): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return void (await answer(api.POST("/api/floor/orders", { body: { id, order: command } })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "repeated") return;
      if (error.code !== "unreachable" || tries === MOST_TRIES) throw onTheFloor(error);
      await new Promise((resolve) => setTimeout(resolve, (tries * RETRY_MS) / 2));
    }
  }
}

let users = 0;
let stop: (() => void) | undefined;

/** The floor as it stands. Any number of components may use it, and they share one watch. */
export function useFloor(): FloorState & { order: typeof order } {
  useEffect(() => {
    if (users++ === 0) stop = watch();
    return () => void (--users === 0 && stop?.());
  }, []);
  return { ...useStore(state), order };
}
