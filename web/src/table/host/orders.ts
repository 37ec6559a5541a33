import { answer, api } from "../../api/client";
import type { TableOrder } from "../../generated/http";
import { useTable } from "../context";

export function useOrder(): (order: TableOrder["order"]) => Promise<unknown> {
  const { game } = useTable();
  return (order) => answer(api.POST("/api/tables/{game}/orders", { params: { path: { game } }, body: { order } }));
}
