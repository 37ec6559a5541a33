/**
 * Where everything lies on the felt. The stage is drawn in its own units and scaled to the room that it has, so a phone,
 * a desktop and a tile all show the same table. Sizes here agree with felt.css and seat.css.
 */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Spot {
  /** The middle of the name plate. */
  plate: Point;
  bet: Point;
  button: Point;
}

export interface Layout {
  width: number;
  height: number;
  scale: number;
  felt: Box;
  /** Clockwise from the bottom. */
  spots: Spot[];
  total: Point;
  board: Box;
  cardWidth: number;
  /** Under the board: side pots while there are bets, and results in the larger box once bets and button are gone. */
  pots: Box;
  results: Box;
}

export const BOARD_CARDS = 5;
export const CARD_GAP = 5;
const CARD_RATIO = 1.4;

/** Places down the left side, from the bottom. The right side mirrors it, and an even table has a seat at the top. */
type Sides<Name extends string> = Record<number, Name[]>;

const UPRIGHT_SIDES: Sides<"lowest" | "low" | "lowish" | "highish" | "high" | "highest" | "top"> = {
  2: [],
  3: ["highish"],
  4: ["high"],
  5: ["low", "highest"],
  6: ["lowish", "highish"],
  7: ["lowish", "high", "top"],
  8: ["lowish", "high", "highest"],
  9: ["lowest", "low", "high", "highest"],
  10: ["lowest", "low", "high", "highest"],
};

const WIDE_SIDES: Sides<"bottom" | "low" | "end" | "high" | "top" | "topInner"> = {
  2: [],
  3: ["high"],
  4: ["end"],
  5: ["low", "top"],
  6: ["low", "high"],
  7: ["bottom", "end", "topInner"],
  8: ["bottom", "end", "top"],
  9: ["bottom", "low", "high", "topInner"],
  10: ["bottom", "low", "high", "top"],
};

function spot(x: number, y: number, bet: [number, number], button: [number, number]): Spot {
  return { plate: { x, y }, bet: { x: x + bet[0], y: y + bet[1] }, button: { x: x + button[0], y: y + button[1] } };
}

function centred(width: number, y: number, boxWidth: number, height: number): Box {
  return { x: (width - boxWidth) / 2, y, width: boxWidth, height };
}

function ring(size: number, width: number, height: number, left: Spot[]): Spot[] {
  const flip = ({ x, y }: Point) => ({ x: width - x, y });
  const right = left.map(({ plate, bet, button }) => ({ plate: flip(plate), bet: flip(bet), button: flip(button) }));
  const top = size % 2 === 0 ? [spot(width / 2, 62, [0, 47], [56, 0])] : [];
  return [spot(width / 2, height - 48, [0, -99], [-66, 0]), ...left, ...top, ...right.reverse()];
}

/** The boards, one above another, with the first one's top edge at `y`. */
function boardBox(width: number, y: number, cardWidth: number, boards: number): Box {
  const across = BOARD_CARDS * (cardWidth + CARD_GAP) - CARD_GAP;
  return centred(width, y, across, boards * (cardWidth * CARD_RATIO + CARD_GAP) - CARD_GAP);
}

function middle(width: number, height: number, board: Box, potsWidth: number, resultsWidth: number) {
  const below = board.y + board.height + 5;
  return {
    cardWidth: (board.width + CARD_GAP) / BOARD_CARDS - CARD_GAP,
    board,
    total: { x: width / 2, y: board.y - 16 },
    pots: centred(width, below, potsWidth, Math.min(height - 164 - below, 38)),
    results: centred(width, below, resultsWidth, height - 131 - below),
  };
}

function upright(size: number, width: number, height: number, boards: number) {
  const spare = height - 540;
  const y = height * 0.465;
  const high = y - 68 - spare * 0.1;
  const low = y + 97 + spare * 0.1;
  const row = 90 + spare * 0.14;
  const places = {
    lowest: spot(56, low + row, [78, -46], [55, -8]),
    low: spot(48, low, [78, 2], [55, -26]),
    lowish: spot(48, low + row * 0.3, [78, -22], [55, 6]),
    highish: spot(48, high - row * 0.3, [78, 8], [55, -20]),
    high: spot(48, high, [78, -22], [55, 6]),
    highest: spot(56, high - row, [78, 16], [55, -12]),
    top: spot(width / 2 - 66, 62, [28, 47], [55, 0]),
  };
  const card = 50 + Math.min(spare * 0.07, 8);
  // Two boards are too tall for the gap between the side seats, so they keep to the lane down the middle.
  const board =
    boards > 1
      ? boardBox(width, high + 23, 36 + Math.min(spare * 0.02, 1), boards)
      : boardBox(width, y - (card * CARD_RATIO) / 2, card, 1);
  const centre = middle(width, height, board, 160, 186);
  return {
    felt: { x: 26, y: 52, width: width - 52, height: height - 104 },
    spots: ring(size, width, height, UPRIGHT_SIDES[size]?.map((name) => places[name]) ?? []),
    ...centre,
    pots: { ...centre.pots, height: Math.min(centre.pots.height, boards > 1 ? low - 14 - centre.pots.y : Infinity) },
  };
}

function wide(size: number, width: number, height: number, boards: number) {
  const spare = height - 420;
  const y = 186 + spare * 0.5;
  const centre = height / 2 + 6;
  const reach = height * 0.17;
  const places = {
    bottom: spot(width * 0.27, height - 54, [24, -79], [56, -4]),
    low: spot(66, centre + reach + 10, [80, -34], [56, -4]),
    end: spot(50, centre + 8, [80, -14], [56, 14]),
    high: spot(66, centre - reach, [80, 26], [56, -4]),
    top: spot(width * 0.27, 64, [14, 47], [56, 4]),
    topInner: spot(width * 0.35, 62, [0, 47], [56, 4]),
  };
  const card = boards > 1 ? 35 + Math.min(spare * 0.13, (width - 700) * 0.2) : 50 + Math.min(spare * 0.07, 6);
  const board = boardBox(width, boards > 1 ? 152 + spare * 0.2 : y - (card * CARD_RATIO) / 2, card, boards);
  return {
    felt: { x: 36, y: 54, width: width - 72, height: height - 108 },
    spots: ring(size, width, height, WIDE_SIDES[size]?.map((name) => places[name]) ?? []),
    ...middle(width, height, board, 220, width - 250),
    ...(boards > 1 && { pots: { ...board, x: board.x + board.width + 2, width: 72 } }),
  };
}

const SHAPES = [
  { arrange: upright, least: { width: 390, height: 540 }, most: { width: 470, height: 720 } },
  { arrange: wide, least: { width: 700, height: 420 }, most: { width: 880, height: 520 } },
] as const;

export function layOut(size: number, room: { width: number; height: number }, boards = 1): Layout {
  const fitOf = ({ least }: (typeof SHAPES)[number]) => Math.min(room.width / least.width, room.height / least.height);
  const shape = fitOf(SHAPES[0]) > fitOf(SHAPES[1]) ? SHAPES[0] : SHAPES[1];
  const fit = fitOf(shape);
  // Extra room goes partly to larger seats and partly to more felt between them.
  const scale = Math.min(fit, fit ** 0.6);
  const width = Math.min(room.width / scale, shape.most.width);
  const height = Math.min(room.height / scale, shape.most.height);
  return { width, height, scale, ...shape.arrange(size, width, height, boards) };
}

/** The spot of a seat when the table is turned so that seat `bottom` is nearest the viewer. */
export function spotOf({ spots }: Layout, seat: number, bottom: number): Spot {
  return spots[(seat - bottom + spots.length) % spots.length] as Spot;
}
