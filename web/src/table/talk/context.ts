import { createContext, use } from "react";
import { TableContext, type Table } from "../context";

/** All that a chat reads of its table. */
export type Talk = Pick<Table, "game" | "viewer" | "feed">;

/** For a table that is not a poker table. */
export const TalkContext = createContext<Talk | null>(null);

export function useTalk(): Talk {
  const talk = use(TalkContext) ?? use(TableContext);
  if (!talk) throw new Error("a chat was rendered outside a table");
  return talk;
}
