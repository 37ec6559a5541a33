import { useMe } from "../api/session";

/** Which of the floor's orders the member may give. The floor may give them all. */
export function useDuties(): { floor: boolean; cage: boolean; deal: boolean } {
  const { permissions } = useMe();
  const floor = permissions.includes("run-tables");
  return { floor, cage: floor || permissions.includes("move-chips"), deal: floor || permissions.includes("deal") };
}
