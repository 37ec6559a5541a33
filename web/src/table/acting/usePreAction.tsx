import { useEffect, useEffectEvent, useLayoutEffect, useMemo, type ReactNode } from "react";
import type { Turn } from "../../generated/socket";
import { Store, useStore } from "../../ui/store";
import { useCommand, useTable, type Table } from "../context";
import { answerTo, situationOf, stands, type PreAction } from "./preAction";

const ticked = new WeakMap<Table["feed"], Store<PreAction | null>>();
const NO_TABLE = new Store<PreAction | null>(null);

/** It is kept beside the feed, so that it holds while its table is in another tab or the player is in the lobby. */
export function preActionAt({ feed }: Table): Store<PreAction | null> {
  const store = ticked.get(feed) ?? new Store<PreAction | null>(null);
  ticked.set(feed, store);
  return store;
}

function Sender({ turn }: { turn: Turn }) {
  const store = preActionAt(useTable());
  const send = useCommand();
  const answer = useEffectEvent(() => {
    const chosen = store.get();
    if (!chosen || chosen.answered !== undefined) return;
    const sent = { ...chosen, answered: turn.id };
    store.set(sent);
    // If it is refused, the turn is the player's again.
    void send(answerTo(turn, chosen.kind)).then(() => store.get() === sent && store.set(null));
  });
  useEffect(() => answer(), []);
  return null;
}

/**
 * Carries out a table's pre-action, through a `sender` to render inside the table's context. The table that it returns
 * lacks a turn that is being answered, so that no button flashes and no alert sounds for it.
 */
export function usePreAction(dealt: Table | null): { table: Table | null; sender: ReactNode } {
  const store = dealt ? preActionAt(dealt) : NO_TABLE;
  const chosen = useStore(store);
  const holds =
    chosen !== null &&
    dealt?.live === true &&
    stands(chosen, situationOf(dealt.hand, dealt.viewer)) &&
    (chosen.answered === undefined || chosen.answered === dealt.ownTurn?.id);
  useLayoutEffect(() => {
    if (chosen && !holds) store.set(null);
  }, [store, chosen, holds]);
  const turn = holds ? dealt.ownTurn : null;
  const table = useMemo(() => (dealt && turn ? { ...dealt, ownTurn: null } : dealt), [dealt, turn]);
  return { table, sender: turn && <Sender key={turn.id} turn={turn} /> };
}
