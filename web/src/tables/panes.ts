import { useCallback, useSyncExternalStore } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Watched } from "../table/useWatch";
import { Store, useStore } from "../ui/store";
import type { Call } from "./calls";
import { sourceOf } from "./sources";

const MOST_PANES = 16;

/** One table of this page, known by its address. The address bar names the one in use. */
export class Pane {
  readonly watched = new Store<Watched>({ table: null, link: "waiting", gone: null });
  /** Whether the viewer has a seat there or waits for one. */
  readonly held = new Store(false);
  /** Whether the viewer has seen its game end. It then closes when they leave the tables, and no reload brings it back. */
  spent = false;

  constructor(
    readonly path: string,
    /** Stays open with no seat. Otherwise a table that is only watched closes when the viewer goes elsewhere. */
    public pinned: boolean,
  ) {}
}

export const panes = new Store<Pane[]>([]);
/** What the tables are waiting for from the viewer, the most urgent first. */
export const calls = new Store<(Call & { path: string })[]>([]);

export function openPane(path: string, pinned = false): void {
  const all = panes.get();
  if (all.some((pane) => pane.path === path)) return;
  const spare = all.length < MOST_PANES ? undefined : all.find((pane) => !pane.held.get());
  panes.set([...all.filter((pane) => pane !== spare), new Pane(path, pinned)]);
}

/** Whether another pane is known to stay open. One that is still loading may turn out to hold no seat, and close. */
export function useAnotherStays(pane: Pane | undefined): boolean {
  const all = useStore(panes);
  const subscribe = useCallback(
    (tell: () => void) => {
      const stops = all.map((other) => other.held.subscribe(tell));
      return () => stops.forEach((stop) => stop());
    },
    [all],
  );
  return useSyncExternalStore(subscribe, () =>
    all.some((other) => other !== pane && (other.pinned || other.held.get())),
  );
}

export function showPane(path: string): void {
  if (location.pathname !== encodeURI(path)) navigate(path, { replace: true });
}

export function closePane(pane: Pane): void {
  const place = panes.get().indexOf(pane);
  const others = panes.get().filter((other) => other !== pane);
  const neighbour = others[place] ?? others.at(-1);
  if (location.pathname === encodeURI(pane.path))
    navigate(neighbour?.path ?? "/", { replace: neighbour !== undefined });
  panes.set(others);
}

/** Closes the pane at `path`. If the viewer was there, they go on to `to`, which need not be a pane. */
export function replacePane(path: string, to: string): void {
  if (location.pathname === encodeURI(path)) navigate(to, { replace: true });
  panes.set(panes.get().filter((pane) => pane.path !== path));
}

/** For a pane whose game is over, at each address `here`. Turning to another table, which may be automatic, keeps it. */
export function spendPane(path: string, here: string): void {
  const pane = panes.get().find((open) => open.path === path);
  if (pane && here === path) {
    pane.spent = true;
    panes.set([...panes.get()]);
  } else if (pane?.spent && !sourceOf(here)) closePane(pane);
}

/** Goes to the lobby with every table kept, so that the next one joins them. */
export function addTable(): void {
  for (const pane of panes.get()) pane.pinned = true;
  panes.set([...panes.get()]);
  navigate("/");
}

/** Brings back the tables that this browser tab had, and records them until the function that it returns is called. */
export function rememberPanes(member: string): () => void {
  const key = `fullring.tables.${member}`;
  const saved: [path: string, pinned: boolean][] = JSON.parse(sessionStorage.getItem(key) ?? "[]");
  panes.set(saved.filter(([path]) => sourceOf(path)).map(([path, pinned]) => new Pane(path, pinned)));
  const stop = panes.subscribe(() =>
    sessionStorage.setItem(
      key,
      JSON.stringify(panes.get().flatMap(({ path, pinned, spent }) => (spent ? [] : [[path, pinned]]))),
    ),
  );
  return () => {
    stop();
    panes.set([]);
  };
}

/** Resolves once every table has shown all that has arrived. */
export async function tablesCaughtUp(): Promise<void> {
  await Promise.all(panes.get().flatMap((pane) => pane.watched.get().table?.feed.caughtUp() ?? []));
}

export function setCall(path: string, call: Call | null): void {
  const others = calls.get().filter((other) => other.path !== path);
  const due = ({ deadline }: Call) => deadline ?? Number.MAX_SAFE_INTEGER;
  calls.set(call ? [...others, { ...call, path }].sort((a, b) => due(a) - due(b)) : others);
}
