import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";

/** Rake and house games move it with every hand, which the socket does not announce. */
export const REFRESH_MS = 15_000;

export function useHouseAccounts() {
  return useQuery({
    queryKey: ["staff", "house"],
    queryFn: () => answer(api.GET("/api/house")),
    refetchInterval: REFRESH_MS,
  });
}
