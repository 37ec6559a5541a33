import type { HandView, Turn } from "../../generated/socket";
import { bigBlindOf } from "../games";

/** The raises that the server allows on this turn, and what the presets are measured against. */
export interface Sizing {
  least: number;
  most: number;
  /** The total that would put the player all-in. */
  allIn: number;
  /** The largest bet of the round. */
  bet: number;
  potAfterCall: number;
  bigBlind: number;
}

export const PRESETS = ["times", "half", "threeQuarters", "pot", "most"] as const;
export type Preset = (typeof PRESETS)[number];

export function totalPot({ pots, players }: HandView): number {
  return [...pots, ...players.map(({ bet }) => bet)].reduce((sum, amount) => sum + amount, 0);
}

export function sizingOf(hand: HandView, turn: Turn): Sizing | null {
  const player = hand.players.find(({ seat }) => seat === turn.seat);
  if (!player || turn.min_raise_to === null || turn.max_raise_to === null) return null;
  return {
    least: turn.min_raise_to,
    most: turn.max_raise_to,
    allIn: player.bet + player.stack,
    bet: player.bet + turn.to_call,
    potAfterCall: totalPot(hand) + turn.to_call,
    bigBlind: bigBlindOf(hand.stakes),
  };
}

function legal({ least, most }: Sizing, amount: number): number {
  return Math.min(Math.max(amount, least), most);
}

function tidy(amount: number, step: number): number {
  return Math.round(amount / step) * step;
}

/** The largest power of ten that is at most `amount`, and at least one. */
function powerOfTen(amount: number): number {
  return 10 ** (String(Math.max(1, Math.floor(amount))).length - 1);
}

/** Where the pot is the limit and the stack is deeper, there is no all-in to offer. */
export function presetsOf({ most, allIn }: Sizing): Preset[] {
  return PRESETS.filter((preset) => preset !== "most" || most === allIn);
}

export function presetAmount(sizing: Sizing, preset: Preset): number {
  const { bet, potAfterCall, bigBlind, most } = sizing;
  const step = powerOfTen(bigBlind / 10);
  const amounts: Record<Preset, number> = {
    times: tidy(2.5 * Math.max(bet, bigBlind), step),
    half: tidy(bet + potAfterCall / 2, step),
    threeQuarters: tidy(bet + potAfterCall * 0.75, step),
    pot: bet + potAfterCall,
    most,
  };
  return legal(sizing, amounts[preset]);
}

/** The amounts that the slider, wheel and arrow keys move through: half a big blind apart at first, then ever wider. */
export function stops({ least, most, bigBlind }: Sizing): number[] {
  const unit = bigBlind % 2 === 0 ? bigBlind / 2 : bigBlind;
  const amounts = [];
  for (let amount = least; amount < most;) {
    amounts.push(amount);
    const rough = amount / unit / 8;
    const power = powerOfTen(rough);
    const step = unit * power * ([5, 2].find((multiple) => multiple * power <= rough) ?? 1);
    amount = (Math.floor(amount / step) + 1) * step;
  }
  return [...amounts, most];
}

export function stepFrom(sizing: Sizing, amount: number, direction: 1 | -1): number {
  const all = stops(sizing);
  if (direction === 1) return all.find((stop) => stop > amount) ?? sizing.most;
  return all.findLast((stop) => stop < amount) ?? sizing.least;
}

/** A size typed in big blinds is held in hundredths of one. */
export function toBigBlinds({ bigBlind }: Sizing, amount: number): number {
  return Math.round((amount * 100) / bigBlind);
}

export function fromBigBlinds(sizing: Sizing, hundredths: number): number {
  if (hundredths === toBigBlinds(sizing, sizing.most)) return sizing.most;
  return legal(sizing, Math.round((hundredths * sizing.bigBlind) / 100));
}
