import type { CashSettings, CashTable, OwnSeat, SeatOffer } from "../../generated/socket";
import { useTable, type Table } from "../context";

/** A cash table, or an entry in a Speed pool. */
export interface Cash extends Table {
  /** What the game is about to do, and what it waits for. */
  cash: CashTable;
  settings: CashSettings;
  closing: boolean;
  ownSeat: OwnSeat | null;
  /** The viewer's old seat, after the table's tournament. */
  seatOffer: SeatOffer | null;
}

const isCash = (table: Table): table is Cash => "cash" in table;

export function useCash(): Cash {
  const table = useTable();
  if (!isCash(table)) throw new Error("a piece of a cash table was rendered at another kind");
  return table;
}
