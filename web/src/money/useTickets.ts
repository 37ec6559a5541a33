import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import type { Ticket } from "../generated/http";

/** The signed-in player's tickets, the first to expire first. */
export function useTickets(player: string, enabled = true): Ticket[] | undefined {
  const queryKey = ["session", "tickets", player];
  return useQuery({ queryKey, queryFn: () => answer(api.GET("/api/me/tickets")), enabled }).data;
}

/** A bonus ticket is good only for its campaign's games, which go by name (A7). */
export function isFor({ games = [] }: Pick<Ticket, "games">, name: string): boolean {
  return games.length === 0 || games.some((game) => game.toLowerCase() === name.normalize().toLowerCase());
}
