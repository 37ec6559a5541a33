import { Store, useStore } from "../ui/store";

const DEFAULTS = { tabs: false, follow: true, notify: false };
const KEY = "fullring.habits";

/** How this device arranges many tables and calls the player to them. */
export const habits = new Store<typeof DEFAULTS>({ ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") });

export function setHabit(change: Partial<typeof DEFAULTS>): void {
  habits.set({ ...habits.get(), ...change });
  localStorage.setItem(KEY, JSON.stringify(habits.get()));
}

export function useHabits(): typeof DEFAULTS {
  return useStore(habits);
}
