import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Me } from "../generated/http";

export type Role = Me["role"];

export const roleNames: Record<Role, MessageDescriptor> = defineMessages({
  player: { id: "role.player", defaultMessage: "Player" },
  dealer: { id: "role.dealer", defaultMessage: "Dealer" },
  cashier: { id: "role.cashier", defaultMessage: "Cashier" },
  floor: { id: "role.floor", defaultMessage: "Floor" },
  owner: { id: "role.owner", defaultMessage: "Owner" },
});
