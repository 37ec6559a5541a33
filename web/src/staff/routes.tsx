import { lazy } from "react";
import type { Screen } from "../app/screen";

export const staffRoutes: Screen[] = [
  { path: "/staff", component: lazy(() => import("./Members")) },
  { path: "/staff/members/:player", component: lazy(() => import("./Member")) },
  { path: "/staff/requests", component: lazy(() => import("./Requests")) },
  { path: "/staff/invitations", component: lazy(() => import("./Invitations")) },
  { path: "/staff/cases", component: lazy(() => import("../cases/Cases")) },
  { path: "/staff/cases/:case", component: lazy(() => import("../cases/Case")) },
  { path: "/staff/groups", component: lazy(() => import("./Groups")) },
  { path: "/staff/terms", component: lazy(() => import("./TermsScreen")) },
  { path: "/staff/results", component: lazy(() => import("../books/ResultsScreen")) },
  { path: "/staff/takings", component: lazy(() => import("../books/TakingsScreen")) },
  { path: "/staff/house", component: lazy(() => import("./House")) },
  { path: "/staff/house-games", component: lazy(() => import("../house/host/HouseGames")) },
  { path: "/staff/house-games/:game", component: lazy(() => import("../house/host/EditGame")) },
  { path: "/staff/jackpot", component: lazy(() => import("./Jackpot")) },
  { path: "/staff/room", component: lazy(() => import("./Room")) },
  { path: "/staff/bots", component: lazy(() => import("../programs/Bots")) },
  { path: "/staff/api", component: lazy(() => import("../programs/Tokens")) },
  { path: "/staff/log", component: lazy(() => import("../staffLog/StaffLog")) },
  { path: "/api-docs", component: lazy(() => import("../programs/Reference")), public: true },
];
