import { useEffect, useEffectEvent } from "react";
import { usePreferences } from "../preferences";

/** Single keys that act at the table, unless the viewer is typing, in a dialog, or has turned them off. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const { keys } = usePreferences();
  const press = useEffectEvent((event: KeyboardEvent) => {
    const arrow = event.key.startsWith("Arrow");
    const taken = arrow ? "input, select, [role=tab], [role=log]" : "input:not([type=range], [type=checkbox]), select";
    if (event.target instanceof Element && event.target.closest(`${taken}, [role=dialog]`)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !arrow)) return;
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    if (!keys) return;
    const listener = (event: KeyboardEvent) => press(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, [keys]);
}
