import { Store, useStore } from "../ui/store";

const DEFAULTS = { sound: true, fourColours: true, bigBlinds: false, keys: true };
export type Preferences = typeof DEFAULTS;

const KEY = "fullring.preferences";

/** How this device shows tables. The room never hears of it. */
export const preferences = new Store<Preferences>({ ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") });

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  localStorage.setItem(KEY, JSON.stringify(preferences.get()));
}

export function usePreferences(): Preferences {
  return useStore(preferences);
}
