import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import type { Shortfall } from "../generated/http";

export function useShortfalls(enabled = true): Shortfall[] {
  const queryFn = () => answer(api.GET("/api/promotions/shortfalls"));
  const { data } = useQuery({ queryKey: ["staff", "shortfalls"], queryFn, enabled });
  return (enabled && data) || [];
}
