import { useSearchParams } from "wouter";

/** A page's filters live in its address, so that coming back from a hand finds them again. Empty means any. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  return {
    any: params.size > 0,
    get: (name: string) => params.get(name) ?? "",
    set(changes: Record<string, string>) {
      const next = Object.entries({ ...Object.fromEntries(params), ...changes });
      setParams(
        next.filter(([, value]) => value !== ""),
        { replace: true },
      );
    },
    clear: () => setParams([], { replace: true }),
  };
}

export type Filters = ReturnType<typeof useFilters>;

/** An address with each part of the query that is set. */
export function withQuery(path: string, query: Record<string, string | number | boolean | null | undefined>): string {
  const set = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return `${path}?${new URLSearchParams(set.map(([name, value]) => [name, String(value)]))}`;
}
