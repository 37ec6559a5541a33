import { expect, test } from "vitest";
import { layOut, spotOf, type Box, type Layout, type Point } from "./layout";

const around = ({ x, y }: Point, width: number, above: number, below = above): Box => ({
  x: x - width / 2,
  y: y - above,
  width,
  height: above + below,
});

function boxes(layout: Layout, moment: "betting" | "showdown"): [string, Box][] {
  const seats = layout.spots.flatMap(({ plate }, index): [string, Box][] => [
    [`cards ${index}`, index === 0 ? around(plate, 132, 81, -19) : around(plate, 88, 59, -19)],
    [`plate ${index}`, index === 0 ? around(plate, 108, 19, 46) : around(plate, 88, 19, 29)],
  ]);
  const markers = layout.spots.flatMap(({ bet, button }, index): [string, Box][] => [
    [`bet ${index}`, around(bet, 60, 16)],
    [`button ${index}`, around(button, 18, 9)],
  ]);
  const passing: [string, Box][] =
    moment === "betting" ? [...markers, ["pots", layout.pots]] : [["results", layout.results]];
  return [...seats, ...passing, ["board", layout.board], ["total", around(layout.total, 120, 10)]];
}

function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0.01 && down > 0.01;
}

const rooms: { width: number; height: number }[] = [];
for (let width = 280; width < 2600; width *= 1.13)
  for (let height = 240; height < 1500; height *= 1.13) rooms.push({ width, height });

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])("nothing overlaps or is clipped at a table of %i", (size) => {
  const faults = new Set<string>();
  for (const [room, boards] of rooms.flatMap((room) => [1, 2].map((boards) => [room, boards] as const))) {
    const layout = layOut(size, room, boards);
    const shape = `${layout.width < layout.height ? "upright" : "wide"} with ${boards}`;
    expect(layout.spots).toHaveLength(size);
    expect(layout.width * layout.scale).toBeLessThan(room.width + 0.01);
    expect(layout.height * layout.scale).toBeLessThan(room.height + 0.01);
    for (const all of [boxes(layout, "betting"), boxes(layout, "showdown")])
      all.forEach(([name, box], index) => {
        const inside = box.x + box.width <= layout.width && box.y + box.height <= layout.height;
        if (box.x < 0 || box.y < 0 || !inside) faults.add(`${shape}: ${name} is clipped`);
        for (const [other, otherBox] of all.slice(0, index))
          if (overlap(box, otherBox)) faults.add(`${shape}: ${name} covers ${other}`);
      });
  }
  expect([...faults]).toEqual([]);
});

test.each([
  { width: 390, height: 630 },
  { width: 1120, height: 700 },
])("the viewer sits at the bottom and play goes clockwise in %o", (room) => {
  const layout = layOut(9, room);
  const angles = [4, 5, 6, 7, 8, 0, 1, 2, 3].map((seat) => {
    const { x, y } = spotOf(layout, seat, 4).plate;
    return (Math.atan2(layout.width / 2 - x, y - layout.height / 2) + 2 * Math.PI) % (2 * Math.PI);
  });
  expect(angles[0]).toBe(0);
  expect(angles).toEqual(angles.toSorted((a, b) => a - b));
});
