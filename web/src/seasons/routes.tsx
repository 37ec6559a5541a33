import { lazy } from "react";
import type { Screen } from "../app/screen";

export const seasonRoutes: Screen[] = [
  { path: "/seasons", component: lazy(() => import("./SeasonsPage")) },
  { path: "/seasons/:id", component: lazy(() => import("./SeasonPage")) },
  { path: "/missions", component: lazy(() => import("./MissionsPage")) },
  { path: "/staff/seasons", component: lazy(() => import("./host/Seasons")) },
  { path: "/staff/promotions", component: lazy(() => import("./host/Promotions")) },
];
