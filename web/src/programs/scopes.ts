import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Permission } from "../generated/http";

export const scopeNames: Record<Permission, MessageDescriptor> = defineMessages({
  "see-members": { id: "scope.seeMembers", defaultMessage: "See members and their balances" },
  "move-chips": { id: "scope.moveChips", defaultMessage: "Move chips and tickets" },
  "run-tables": { id: "scope.runTables", defaultMessage: "Run tables and tournaments" },
  deal: { id: "scope.deal", defaultMessage: "Deal on the live floor" },
  invite: { id: "scope.invite", defaultMessage: "Invite and approve guests" },
  moderate: { id: "scope.moderate", defaultMessage: "Rename, group and mute members" },
  investigate: { id: "scope.investigate", defaultMessage: "Work on cases and sanctions" },
  "run-room": { id: "scope.runRoom", defaultMessage: "Change the room’s settings and read the staff log" },
});
