import { lazy } from "react";
import type { Screen } from "../app/screen";
import Join from "./Join";

// For the app to render once, beside its routes: without it, staff at a table never hear of requests for chips.
export { Notices } from "./Notices";

// Join is not lazy: it is a guest's first sight of the room, and must not wait for a second download.
export const peopleRoutes: Screen[] = [
  { path: "/join/:token?", component: Join, public: true },
  { path: "/setup/:token?", component: lazy(() => import("./SetUp")), public: true },
  { path: "/login", component: lazy(() => import("./LogIn")), public: true },
  { path: "/sign-in/:token", component: lazy(() => import("./SignIn")), public: true },
  { path: "/terms", component: lazy(() => import("./TermsPage")), public: true },
  { path: "/privacy", component: lazy(() => import("./PrivacyPage")), public: true },
  { path: "/support", component: lazy(() => import("./SupportPage")), public: true },
  { path: "/tickets", component: lazy(() => import("./TicketsPage")) },
  { path: "/account/limits", component: lazy(() => import("../care/CarePage")) },
  { path: "/account", component: lazy(() => import("./Account")) },
];
