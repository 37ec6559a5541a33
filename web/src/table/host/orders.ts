import { answer, api } from "../../api/client";
import type { TableOrder } from "../../generated/http";
import { requestId } from "../../people/requestId";
import { entryAt } from "../../speed/address";
import { useTable } from "../context";

export function useOrder(): (order: TableOrder["order"]) => Promise<unknown> {
  const { game } = entryAt(useTable().game);
  return (order) =>
    answer(api.POST("/api/tables/{game}/orders", { params: { path: { game } }, body: { id: requestId(), order } }));
}
