import { useMe } from "../api/session";

/** Which of the floor's orders the member may give. Only a cashier's may touch a `wallet`. */
export function useDuties(): Record<"floor" | "cage" | "deal" | "wallet", boolean> {
  const { permissions } = useMe();
  const floor = permissions.includes("run-tables");
  const wallet = permissions.includes("move-chips");
  return { floor, wallet, cage: floor || wallet, deal: floor || permissions.includes("deal") };
}
