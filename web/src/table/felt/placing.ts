import type { CSSProperties } from "react";
import type { Box, Point } from "./layout";

/** The style of something centred on a point, which may have slid there from another. */
export function at({ x, y }: Point, from?: Point): CSSProperties {
  return { left: x, top: y, ...(from && { "--from-x": `${from.x - x}px`, "--from-y": `${from.y - y}px` }) };
}

export function within({ x, y, width, height }: Box): CSSProperties {
  return { left: x, top: y, width, height };
}
