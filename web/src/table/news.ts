import type { AnyEvent, CashTable, Deciding, Felt } from "../generated/socket";
import type { Game, NamedStakes } from "./games";

/** What the room shows only as a change of state, as something that can be told. */
export type News =
  | { type: "game-changed"; game: Game }
  | { type: "stakes-coming" | "stakes-changed"; stakes: NamedStakes }
  | { type: "paused" | "resumed" | "bomb-pot-next" }
  | { type: "asked"; question: Deciding["question"] }
  | { type: "time-called" | "bought-button"; seat: number }
  | { type: "raked" | "dropped"; amount: number }
  | Announced;

/** From outside the table, and already in words. */
export interface Announced {
  type: "announced";
  text: string;
  /** The heading and line that the dealer calls out. */
  callout?: [string, string];
  /** Whether screen readers need it even with no callout. They have heard what was a toast. */
  spoken?: boolean;
}

const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);
const blinds = ({ settings }: CashTable) => [settings.small_blind, settings.big_blind, settings.ante];

export function tableNews(was: CashTable | undefined, is: CashTable): News[] {
  if (!was) return [];
  const news: News[] = [];
  if (differ(was.game, is.game)) news.push({ type: "game-changed", game: is.game });
  if (differ(blinds(was), blinds(is))) news.push({ type: "stakes-changed", stakes: is.settings });
  if (is.next_stakes && differ(was.next_stakes, is.next_stakes))
    news.push({ type: "stakes-coming", stakes: { ...is.settings, ...is.next_stakes } });
  if (was.paused !== is.paused) news.push({ type: is.paused ? "paused" : "resumed" });
  if (is.bomb_pot_next && !was.bomb_pot_next) news.push({ type: "bomb-pot-next" });
  if (is.deciding && is.deciding.id !== was.deciding?.id) news.push({ type: "asked", question: is.deciding.question });
  return news;
}

export function feltNews(before: Felt | undefined, { hand: is }: Felt): News[] {
  const was = before?.hand;
  if (is?.over && !(was?.over && was.number === is.number)) {
    const taken = [
      { type: "raked", amount: is.rake - is.drop },
      { type: "dropped", amount: is.drop },
    ] as const;
    return taken.filter(({ amount }) => amount > 0);
  }
  if (is?.turn?.deadline && was?.turn?.id === is.turn.id && was.turn.deadline === null)
    return [{ type: "time-called", seat: is.turn.seat }];
  return [];
}

/** Only the buyer of the button posts the big blind together with a dead one (C4). */
export function postNews(before: AnyEvent | News | undefined, is: AnyEvent): News[] {
  if (before?.type !== "posted" || is.type !== "posted" || before.seat !== is.seat) return [];
  const kinds = [before.kind, is.kind];
  return kinds.includes("big-blind") && kinds.includes("dead") ? [{ type: "bought-button", seat: is.seat }] : [];
}
