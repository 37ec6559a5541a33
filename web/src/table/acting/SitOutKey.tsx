import { useCommand, useTable } from "../context";
import { comeBack } from "../seat/options";
import { useKeys } from "./useKeys";

/** One key sits out from the next hand, takes that back, or comes back. */
export function SitOutKey() {
  const send = useCommand();
  const { ownSeat, seating, live } = useTable();
  const away = seating.seats.some(({ seat, status }) => seat === ownSeat?.seat && status === "away");
  const toggle = () =>
    ownSeat && void send(away || ownSeat.sit_out ? comeBack(ownSeat) : { type: "sit-out", when: "next-hand" });
  useKeys({ o: live ? toggle : undefined });
  return null;
}
