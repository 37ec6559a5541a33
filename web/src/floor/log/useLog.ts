import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { answer, api } from "../../api/client";
import { useFloor } from "../useFloor";

/** The latest first. It is read again when it grows, and when a hand ends, which may complete a correction. */
export function useLog(player?: string) {
  const { floor, tables } = useFloor();
  const query = useInfiniteQuery({
    queryKey: ["floor", "log", player],
    queryFn: ({ pageParam: before }) => answer(api.GET("/api/floor/log", { params: { query: { before, player } } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.before,
    select: ({ pages }) => pages.flatMap((page) => page.lines),
    gcTime: 0,
  });
  const { refetch } = query;
  const news = [floor?.log_length, ...[...tables.values()].map(({ hand }) => hand?.stage)].join();
  useEffect(() => void refetch(), [news, refetch]);
  return query;
}
