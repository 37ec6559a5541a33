import { Badge } from "../ui";
import { useDesk, waitingAt } from "./desk";

export function WaitingCount() {
  const count = waitingAt(useDesk().data).length;
  return count > 0 && <Badge tone="accent">{count}</Badge>;
}
