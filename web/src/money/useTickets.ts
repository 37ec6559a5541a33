import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import type { Ticket } from "../generated/http";

/** The signed-in player's tickets, the first to expire first. */
export function useTickets(player: string, enabled = true): Ticket[] | undefined {
  const queryKey = ["session", "tickets", player];
  return useQuery({ queryKey, queryFn: () => answer(api.GET("/api/me/tickets")), enabled }).data;
}
