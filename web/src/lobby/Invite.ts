import { lazy } from "react";

/** The invitation dialog, which only staff ever load. */
export const Invite = lazy(() =>
  import("../staff/InviteDialog").then(({ InviteDialog }) => ({ default: InviteDialog })),
);
