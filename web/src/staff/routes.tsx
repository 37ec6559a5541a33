import type { Screen } from "../app/screen";

export const staffRoutes: Screen[] = [];
