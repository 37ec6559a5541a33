import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";

/** The room never announces a new case, since its subject may be staff and could tell from the moment. */
export function useCases(closed: boolean, page: number) {
  return useQuery({
    queryKey: ["staff", "cases", closed, page],
    queryFn: () => answer(api.GET("/api/cases", { params: { query: { closed, page } } })),
    placeholderData: keepPreviousData,
    refetchInterval: 30_000,
  });
}
