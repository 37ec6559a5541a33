import type { ReactNode } from "react";
import { useKeys } from "../table/acting/useKeys";
import { usePreferences } from "../table/preferences";
import { Button } from "../ui";
import { useHouse } from "./context";
import "../table/acting/actions.css";

interface MoveProps {
  name: ReactNode;
  amount?: number;
  shortcut: string;
  /** A grid column. */
  place?: string;
  look?: "primary" | "call" | "fold";
  best?: boolean;
  off?: boolean;
  onPress: () => void;
}

/** One of the dock's large buttons, and its key. */
export function Move({ name, amount, shortcut, place, look = "fold", best, off, onPress }: MoveProps) {
  const { live, format } = useHouse();
  const { keys } = usePreferences();
  const shut = off || !live;
  useKeys({ [shortcut]: shut ? undefined : onPress });
  return (
    <Button
      className={`action ${look} ${best ? "best" : ""}`}
      style={{ gridColumn: place }}
      isDisabled={shut}
      onPress={onPress}
    >
      {keys && <kbd aria-hidden>{shortcut}</kbd>}
      <span>{name}</span> {amount ? <b className="figure">{format(amount)}</b> : null}
    </Button>
  );
}
