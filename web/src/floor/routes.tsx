import { lazy } from "react";
import type { Screen } from "../app/screen";

export const floorRoutes: Screen[] = [{ path: "/floor", component: lazy(() => import("./FloorPage")) }];
