import { standing } from "../../lobby/waiting";
import { useCash } from "../cash/context";

/** Whether the viewer may take a seat, and where they stand on the waiting list (C1). */
export function useVacancy() {
  const { viewer, seating, ownSeat, closing, cash, seatOffer } = useCash();
  const { waiting } = cash;
  const free = seating.size - seating.seats.length - cash.kept_seats.length;
  const { place, maySit } = standing(
    waiting.map(({ player }) => player),
    viewer,
    free,
  );
  return {
    waiting,
    free,
    place,
    maySit: (maySit || seatOffer !== null) && !ownSeat && !closing,
    offeredUntil: seatOffer?.until ?? waiting[place - 1]?.offered_until ?? null,
  };
}
