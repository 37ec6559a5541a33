import { useState } from "react";
import type { Currency } from "../../generated/http";
import type { AtTable, Billing, Entries, OwnEntry, PlayerCommand, Progress } from "../../generated/socket";
import { useCommandTo, useTable, type Table } from "../../table/context";
import type { Director } from "../director";

/** A tournament as one pane knows it. It is held back while the pane's table shows a run-out. */
export interface Contest {
  billing: Billing;
  progress: Progress;
  own: Entries;
  /** Of buy-ins and prizes. */
  money: Currency;
  /** The viewer's entry that this pane follows. */
  entry: OwnEntry | null;
  /** That entry once it is out or bagged, until its card is put away. */
  finished: OwnEntry | null;
  /** Whether the viewer has yet to vote on the motion. */
  mayVote: boolean;
  putCardAway: () => void;
  noteVote: () => void;
  listen: Director["listen"];
}

export interface TournamentTable extends Table {
  contest: Contest;
  at: AtTable;
}

const inTournament = (table: Table): table is TournamentTable => "contest" in table;

export function useTournamentTable(): TournamentTable & Contest {
  const table = useTable();
  if (!inTournament(table)) throw new Error("a piece of a tournament's table was rendered at another kind");
  return { ...table, ...table.contest };
}

/** As `useCommand`, for the director. */
export function useDirectorCommand(): (command: PlayerCommand) => Promise<boolean> {
  const { billing, money } = useTournamentTable();
  return useCommandTo(billing.id, money);
}

/** Sends one command at a time, so that a double tap cannot buy twice. */
export function useOneCommand(): [busy: boolean, (command: PlayerCommand) => Promise<boolean>] {
  const send = useDirectorCommand();
  const { live } = useTournamentTable();
  const [sending, setSending] = useState(false);
  function once(command: PlayerCommand) {
    setSending(true);
    return send(command).finally(() => setSending(false));
  }
  return [sending || !live, once];
}
