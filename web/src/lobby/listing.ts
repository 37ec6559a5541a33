import { queryOptions } from "@tanstack/react-query";
import { answer, api } from "../api/client";

export function listingFor(member: string) {
  return queryOptions({
    queryKey: ["lobby", member],
    queryFn: () => answer(api.GET("/api/lobby")),
    refetchOnMount: "always",
  });
}
