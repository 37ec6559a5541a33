import type { HouseGameRules } from "../../generated/socket";
import { payTablesOf, type GameName, type Pays, type PayTableName } from "../words";

export const MOST_PAY = 10_000;
export const MOST_LIMIT = 10_000_000;

/** Rules as they are being typed. A figure is null while its text is not one. */
export interface Draft {
  game: GameName;
  open: boolean;
  hints: boolean;
  least: number | null;
  most: number | null;
  tables: [PayTableName, (number | null)[]][];
}

export function draftOf({ pays, ...rest }: HouseGameRules): Draft {
  return { ...rest, game: pays.game, tables: payTablesOf(pays) };
}

export function rulesOf({ game, tables, least, most, ...rest }: Draft): HouseGameRules | null {
  if (least === null || most === null || tables.some(([, table]) => table.includes(null))) return null;
  return { ...rest, least, most, pays: { game, ...Object.fromEntries(tables) } as Pays };
}

/** The room fills in the limits and pay tables that are left out. */
export function defaultsFor({ pays: { game }, open, hints }: HouseGameRules): HouseGameRules {
  return { pays: { game }, open, hints } as HouseGameRules;
}
