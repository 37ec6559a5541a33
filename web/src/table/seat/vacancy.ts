import { standing } from "../../lobby/waiting";
import { useCash } from "../cash/context";

/** Whether the viewer may take a seat, and where they stand on the waiting list (C1). */
export function useVacancy() {
  const { viewer, seating, ownSeat, closing, cash } = useCash();
  const { waiting } = cash;
  const free = seating.size - seating.seats.length;
  const { place, maySit } = standing(
    waiting.map(({ player }) => player),
    viewer,
    free,
  );
  return {
    waiting,
    free,
    place,
    maySit: maySit && !ownSeat && !closing,
    offeredUntil: waiting[place - 1]?.offered_until ?? null,
  };
}
