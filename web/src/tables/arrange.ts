import type { Size } from "../table/useSize";

/** All in `tiles`; one in the `spotlight` with the rest small beside it; or one at a time under `tabs`. */
export type Arrangement = { mode: "alone" | "tabs" } | { mode: "tiles" | "spotlight"; columns: number; rows: number };

const STRIP_HEIGHT = 52;
/** The smallest boxes, lying and standing, in which a whole table can be read and played. */
const LEAST_TILES: Size[] = [
  { width: 620, height: 370 },
  { width: 375, height: 660 },
];
const LEAST_FOR_SPOTLIGHT: Size = { width: 1100, height: 600 };
/** The share of the width that the small tables take, as in tiles.css. */
const OVERVIEW_SHARE = 0.4;
const GLANCE: Size = { width: 170, height: 125 };

function bestGrid(count: number, room: Size, shapes: Size[]) {
  const grids = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const fits = shapes.map(({ width, height }) => Math.min(room.width / columns / width, room.height / rows / height));
    // A grid with no gap is worth tiles that are a little smaller.
    const fit = Math.max(...fits);
    return { columns, rows, fit, worth: fit * (fit >= 1 && columns * rows === count ? 1.15 : 1) };
  });
  return grids.reduce((best, grid) => (grid.worth > best.worth ? grid : best));
}

export function arrange(count: number, page: Size, prefersTabs: boolean): Arrangement {
  if (count < 2) return { mode: "alone" };
  if (prefersTabs) return { mode: "tabs" };
  const room = { width: page.width, height: page.height - STRIP_HEIGHT };
  const { columns, rows, fit } = bestGrid(count, room, LEAST_TILES);
  if (fit >= 1) return { mode: "tiles", columns, rows };
  if (page.width < LEAST_FOR_SPOTLIGHT.width || page.height < LEAST_FOR_SPOTLIGHT.height) return { mode: "tabs" };
  const small = bestGrid(count, { ...room, width: room.width * OVERVIEW_SHARE }, [GLANCE]);
  return { mode: "spotlight", columns: small.columns, rows: small.rows };
}
