import type { Screen } from "../app/screen";

export const peopleRoutes: Screen[] = [];
