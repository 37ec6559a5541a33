import type { Guest, LiveGame, LiveSeat, LiveTable, MarkerView } from "../generated/socket";
import type { FloorState } from "./useFloor";

/** Where a player is. The owner of a marker that is being played over has no `seat`. */
export interface Place {
  game: LiveGame;
  table: LiveTable;
  guest: Guest;
  number: number;
  chips: number;
  seat?: LiveSeat;
  marker?: MarkerView;
  inHand: boolean;
  /** What every order about the seat starts with. */
  about: { guest: Guest; seen: number };
}

export function tablesOf(game: LiveGame, tables: FloorState["tables"]): LiveTable[] {
  return game.tables.flatMap((number) => tables.get(number) ?? []);
}

export function isPlaying({ hand }: LiveTable): boolean {
  return hand !== null && hand.stage !== "paid" && hand.stage !== "misdeal";
}

export function freeSeats(game: LiveGame, table: LiveTable): number[] {
  const taken = new Set([...table.seats, ...table.markers].map(({ seat }) => seat));
  return [...Array(game.settings.seats).keys()].filter((seat) => !taken.has(seat));
}

export function mayBePlayedOver({ kind, played_over }: MarkerView): boolean {
  return kind === "meal" && !played_over;
}

export function placeOf({ floor, tables }: Pick<FloorState, "floor" | "tables">, player: string): Place | undefined {
  for (const game of floor?.games ?? [])
    for (const table of tablesOf(game, tables)) {
      const seat = table.seats.find(({ guest }) => guest.player === player);
      const marker = table.markers.find(({ guest }) => guest.player === player);
      const held = seat ?? marker;
      if (!held) continue;
      const { guest, seat: number, revision: seen } = held;
      const dealtIn = table.hand?.players.some((dealt) => dealt.seat === seat?.seat) ?? false;
      const chips = "stack" in held ? held.stack : held.chips;
      return { game, table, guest, number, chips, seat, marker, inHand: isPlaying(table) && dealtIn, about: { guest, seen } };
    }
}
