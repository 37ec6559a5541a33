import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { queries } from "../api/queries";
import { useMe } from "../api/session";

/** The posted amount, recent hits, and what this member is owed. */
export function useJackpot() {
  return useQuery({ queryKey: ["jackpot", "board", useMe().id], queryFn: () => answer(api.GET("/api/jackpot")) });
}

/** For staff. */
export function useJackpotBook() {
  return useQuery({ queryKey: ["jackpot", "book"], queryFn: () => answer(api.GET("/api/jackpot/book")) });
}

export function refreshJackpot(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["jackpot"] });
}
