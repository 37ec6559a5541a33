import { Badge } from "../ui";
import { useCases } from "./useCases";

export function CaseCount() {
  const count = useCases(false, 0).data?.total ?? 0;
  return count > 0 && <Badge tone="accent">{count}</Badge>;
}
