import { createContext, use, useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { useIntl } from "react-intl";
import type { Currency } from "../generated/http";
import type {
  CashSettings,
  CashTable,
  HandView,
  Hole,
  OwnSeat,
  PlayerCommand,
  Seating,
  Turn,
} from "../generated/socket";
import { formatAmount } from "../money/amount";
import { Refusal } from "../refusals/refusal";
import { useRefusalText } from "../refusals/useRefusalText";
import { connection } from "../socket/connection";
import { toast } from "../ui";
import type { LogEntry, Parts, TableFeed } from "./feed";
import { bigBlindOf, type Game } from "./games";
import { usePreferences } from "./preferences";

/** What every piece of one table reads. A page may hold many. */
export interface Table {
  game: string;
  feed: TableFeed;
  viewer: string;
  live: boolean;
  settings: CashSettings;
  closing: boolean;
  currency: Currency;
  seating: Seating;
  hand: HandView | null;
  /** The viewer's cards in the hand on the felt. */
  hole: Hole | null;
  ownSeat: OwnSeat | null;
  ownTurn: Turn | null;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("a piece of a table was rendered outside one");
  return table;
}

/** What a cash game is about to do, and what it waits for. */
export function useCashTable(): CashTable | undefined {
  const { state } = useTable().feed;
  return useSyncExternalStore(state.subscribe, () => state.get().parts["cash-table"]);
}

/** The game in play, which a rotation changes. */
export function useGame(): Game {
  const { hand, settings } = useTable();
  const cash = useCashTable();
  const { variant, limit } = hand?.stakes ?? cash?.game ?? settings;
  return { variant, limit };
}

export function useHappenings(listener: (entries: LogEntry[], before: Parts) => void): void {
  const { feed } = useTable();
  const hear = useEffectEvent(listener);
  useEffect(() => feed.listen((entries, before) => hear(entries, before)), [feed]);
}

/** Sends a command and says whether it took effect. A refusal becomes a toast. */
export function useCommand(): (command: PlayerCommand) => Promise<boolean> {
  const { game, currency } = useTable();
  const refusalText = useRefusalText(currency);
  return async (command) => {
    try {
      await connection.do(game, command);
      return true;
    } catch (error) {
      // The banner tells of a lost connection, and the next snapshot of whether the command arrived.
      if (!(error instanceof Refusal && error.code === "unreachable")) toast(refusalText(error), "bad");
      return false;
    }
  };
}

/** Writes chips on the table as the viewer prefers them, and in short form if they would pass `mostLetters`. */
export function useChips(): (amount: number, mostLetters?: number) => string {
  const intl = useIntl();
  const { currency, hand, settings } = useTable();
  const { bigBlinds } = usePreferences();
  return (amount, mostLetters = Infinity) => {
    if (bigBlinds) {
      const count = amount / bigBlindOf(hand?.stakes ?? settings);
      const text = intl.formatNumber(count, {
        maximumFractionDigits: count < 10 ? 2 : 1,
        notation: count < 10_000 ? "standard" : "compact",
      });
      return intl.formatMessage({ id: "table.bigBlinds", defaultMessage: "{count} BB" }, { count: text });
    }
    const exact = formatAmount(amount, currency, intl.locale);
    if (exact.length <= mostLetters) return exact;
    return intl.formatNumber(amount / 10 ** currency.decimals, { notation: "compact", maximumSignificantDigits: 4 });
  };
}
