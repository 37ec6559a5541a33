import type { SeasonRules } from "../../generated/http";

export interface Draft {
  name: string;
  first: string;
  last: string;
  counts: "all" | "name" | "picked";
  nameHas: string;
  picked: string[];
  groups: string[];
  twisters: boolean;
  least: number | null;
  kind: "field" | "outlasted" | "table";
  table: string;
  others: number | null;
  /** Undefined if every result counts. */
  best: number | null | undefined;
}

export interface DraftProps {
  draft: Draft;
  change: (changed: Partial<Draft>) => void;
}

export const MOST_POINTS = 10_000;
export const MOST_PLACES = 200;

/** Three months, from the first of this one. */
export function freshRules(name: string, today: Date): SeasonRules {
  const day = (months: number, date: number) =>
    new Date(Date.UTC(today.getFullYear(), today.getMonth() + months, date)).toISOString().slice(0, 10);
  return { name, first_day: day(0, 1), last_day: day(3, 0), name_has: "", twisters: false, least_entries: 2 };
}

export function draftOf(rules: SeasonRules): Draft {
  const { scoring, picked, name_has } = rules;
  return {
    name: rules.name,
    first: rules.first_day,
    last: rules.last_day,
    counts: picked ? "picked" : name_has ? "name" : "all",
    nameHas: name_has,
    picked: picked ?? [],
    groups: rules.groups ?? [],
    twisters: rules.twisters,
    least: rules.least_entries,
    kind: scoring?.kind ?? "field",
    table: (scoring?.table?.length ? scoring.table : [25, 18, 15, 12, 10, 8, 6, 4, 2]).join(", "),
    others: scoring?.table?.length ? scoring.others : 1,
    best: rules.best ?? undefined,
  };
}

/** Null unless it is a list of whole points. */
export function readTable(typed: string): number[] | null {
  const parts = typed
    .normalize("NFKC")
    .split(/[\s,;/、]+/)
    .filter(Boolean);
  const fit = parts.every((part) => /^\d+$/.test(part) && Number(part) <= MOST_POINTS);
  return fit && parts.length > 0 && parts.length <= MOST_PLACES ? parts.map(Number) : null;
}

export function rulesOf(draft: Draft): SeasonRules {
  const { kind, counts } = draft;
  return {
    name: draft.name,
    first_day: draft.first,
    last_day: draft.last,
    groups: draft.groups,
    name_has: counts === "name" ? draft.nameHas : "",
    picked: counts === "picked" ? draft.picked : null,
    twisters: draft.twisters,
    least_entries: draft.least ?? 2,
    scoring:
      kind === "table" ? { kind, table: readTable(draft.table) ?? [], others: draft.others ?? 0 } : { kind, others: 0 },
    best: draft.best ?? null,
  };
}
