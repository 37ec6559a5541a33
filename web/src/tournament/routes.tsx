import { lazy } from "react";
import type { Screen } from "../app/screen";

export const tournamentRoutes: Screen[] = [
  { path: "/tournaments/past", component: lazy(() => import("./PastTournaments")) },
  { path: "/tournament/:game", component: lazy(() => import("./TournamentPage")) },
  { path: "/floor/tournament/:game", component: lazy(() => import("../floor/tournament/DeskPage")) },
];
