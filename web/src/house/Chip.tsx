import type { CSSProperties } from "react";

const COLOURS: Record<number, string> = {
  10: "#5f6c79",
  50: "#b0487f",
  100: "#2a6fc4",
  200: "#a86400",
  500: "#c2343b",
  1000: "#23272e",
};

/** A chip from above. `level` is its height in a pile. */
export function Chip({ value, label, level = 0 }: { value: number; label?: string; level?: number }) {
  return (
    <span className="house-chip figure" style={{ "--chip": COLOURS[value], "--level": level } as CSSProperties}>
      <span className={label && label.length > 4 ? "long" : ""}>{label}</span>
    </span>
  );
}
