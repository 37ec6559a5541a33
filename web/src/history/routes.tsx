import { lazy } from "react";
import type { Screen } from "../app/screen";

export const historyRoutes: Screen[] = [
  { path: "/hands", component: lazy(() => import("./HandsPage")) },
  { path: "/hands/results", component: lazy(() => import("./ResultsPage")) },
  { path: "/hands/rounds", component: lazy(() => import("./RoundsPage")) },
  { path: "/hands/open", component: lazy(() => import("./OpenPage")) },
  { path: "/hands/shared/:token", component: lazy(() => import("./SharedPage")) },
  { path: "/hands/:game/:number", component: lazy(() => import("./HandPage")) },
];
