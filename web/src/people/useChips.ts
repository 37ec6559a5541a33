import { useCurrency } from "../api/session";

/** The currency that the cashier issues. */
export function useChips() {
  return useCurrency("chips");
}
