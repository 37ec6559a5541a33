import { useIsFetching } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { sessionQuery, useMe } from "../api/session";
import type { HouseFelt, OwnBox } from "../generated/socket";
import { totalOf } from "./layout";
import type { Reveal } from "./useReveal";
import { netOf } from "./words";

/** Long enough for the wallet's news, which comes apart from the table's, to have set off. */
const QUIET_MS = 250;

/** The wallet and what is set aside. It moves with the bets on the felt, and never gives a result away early. */
export function useCash({ round, stools, currency }: HouseFelt, own: OwnBox, reveal: Reveal): number {
  const { id, wallets } = useMe();
  const box = round?.boxes.find(({ player }) => player === id);
  const placed = totalOf(stools.find(({ player }) => player === id)?.bets ?? {});
  const unpaid = box && reveal !== "paid" ? totalOf(box.bets) : 0;
  const paid = round && reveal === "paid" ? round.number : null;

  // Betting leaves a player's worth as it was, so the last quiet reading holds until a result is shown.
  const worth = (wallets[currency] ?? 0) + own.set_aside + placed + unpaid;
  const [read, setRead] = useState({ worth, paid });
  const quiet = useIsFetching(sessionQuery) === 0 && (!round?.over || reveal === "paid");
  useEffect(() => {
    if (!quiet) return;
    const timer = setTimeout(() => setRead({ worth, paid }), QUIET_MS);
    return () => clearTimeout(timer);
  }, [quiet, worth, paid]);

  const unread = box && paid !== null && paid !== read.paid ? netOf(box.results) : 0;
  return read.worth + unread - placed - unpaid;
}
