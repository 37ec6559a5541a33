import { useEffect, useEffectEvent, useMemo } from "react";
import { useMe } from "../api/session";
import type { Billing, DealFellThrough, DealMade, Entries, Notice, PlayerCommand, Progress } from "../generated/socket";
import { Refusal } from "../refusals/refusal";
import { connection, type GameMessage, type Watcher } from "../socket/connection";
import { Store, useStore } from "../ui/store";

export type DirectorEvent = Notice | DealFellThrough | DealMade;

/** The parts are null until the first snapshot, and stay as they were once the director has closed. */
export interface DirectorState {
  billing: Billing | null;
  progress: Progress | null;
  entries: Entries | null;
  link: "waiting" | "live" | "stalled";
  gone: Refusal | null;
}

export interface Director extends DirectorState {
  send: (command: PlayerCommand) => Promise<void>;
  /** Hears each event once the parts that came with it are in place. Returns the way to stop. */
  listen: (handler: (event: DirectorEvent) => void) => () => void;
}

type Follower = (state: DirectorState, events: DirectorEvent[]) => void;

const UNHEARD: DirectorState = { billing: null, progress: null, entries: null, link: "waiting", gone: null };

class DirectorWatch implements Watcher {
  state = UNHEARD;
  readonly followers = new Set<Follower>();
  readonly stop: () => void;
  private seq = 0;

  constructor(private readonly game: string) {
    this.stop = connection.watch(game, this);
  }

  interrupt(): void {
    this.change({ link: "waiting" });
  }

  refuse(refusal: Refusal): void {
    if (refusal.code !== "too-fast" && refusal.code !== "unavailable") return this.change({ gone: refusal });
    setTimeout(() => connection.refresh(this.game), 1000);
  }

  receive(message: GameMessage): void {
    if (message.type === "stalled") return this.change({ link: "stalled" });
    if (message.type === "closed") return this.refuse(new Refusal("no-such-game"));
    if (message.type === "chat") return;
    if (message.type === "update") {
      if (this.state.link !== "live") return;
      if (message.seq !== this.seq + Math.min(message.public.length, 1)) return connection.refresh(this.game);
    }
    this.seq = message.seq;
    const change: Partial<DirectorState> = { link: "live", gone: null };
    const events: DirectorEvent[] = [];
    for (const told of message.type === "snapshot" ? message.parts : [...message.public, ...message.private]) {
      if (told.type === "billing") change.billing = told;
      else if (told.type === "progress") change.progress = told;
      else if (told.type === "entries") change.entries = told;
      else if (told.type === "notice" || told.type === "deal-made" || told.type === "deal-fell-through")
        events.push(told);
    }
    this.change(change, events);
  }

  private change(change: Partial<DirectorState>, events: DirectorEvent[] = []): void {
    this.state = { ...this.state, ...change };
    for (const follower of this.followers) follower(this.state, events);
  }
}

const watches = new Map<string, DirectorWatch>();

function follow(key: string, game: string, follower: Follower): () => void {
  const watch = watches.get(key) ?? new DirectorWatch(game);
  watches.set(key, watch);
  watch.followers.add(follower);
  follower(watch.state, []);
  return () => {
    watch.followers.delete(follower);
    if (watch.followers.size > 0) return;
    watches.delete(key);
    watch.stop();
  };
}

/** The room takes commands only from a watcher, so this watches for as long as the command is on its way. */
export function sendUnwatched(game: string, command: PlayerCommand): Promise<void> {
  const ignore = () => undefined;
  const stop = connection.watch(game, { receive: ignore, interrupt: ignore, refuse: ignore });
  return connection.do(game, command).finally(stop);
}

function newView(key: string, game: string) {
  const store = new Store(watches.get(key)?.state ?? UNHEARD);
  const handlers = new Set<(event: DirectorEvent) => void>();
  const show: Follower = (state, events) => {
    store.set(state);
    for (const event of events) for (const handler of handlers) handler(event);
  };
  const send: Director["send"] = (command) => connection.do(game, command);
  const listen: Director["listen"] = (handler) => {
    handlers.add(handler);
    return () => void handlers.delete(handler);
  };
  return { store, show, send, listen };
}

/**
 * Follows a tournament's director, on one watch for all callers. With `holdUntil`, this caller sees each update only
 * once that has resolved, so that a result does not show before its run-out.
 */
export function useDirector(game: string, holdUntil?: () => Promise<void>): Director {
  const key = `${useMe().id} ${game}`;
  const { store, show, send, listen } = useMemo(() => newView(key, game), [key, game]);
  const hold = useEffectEvent(() => holdUntil?.());
  const held = holdUntil !== undefined;
  useEffect(() => {
    if (!held) return follow(key, game, show);
    let line = Promise.resolve();
    return follow(key, game, (state, events) => {
      line = line.then(() => hold()).then(() => show(state, events));
    });
  }, [key, game, held, show]);
  const state = useStore(store);
  return useMemo(() => ({ ...state, send, listen }), [state, send, listen]);
}
