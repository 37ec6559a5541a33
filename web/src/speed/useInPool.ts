import { useSyncExternalStore } from "react";
import type { InPool } from "../generated/socket";
import { useTable } from "../table/context";

/** Where the viewer stands in a Speed pool; undefined at any other table. */
export function useInPool(): InPool | undefined {
  const { state } = useTable().feed;
  return useSyncExternalStore(state.subscribe, () => state.get().parts["in-pool"]);
}
