import { preferences } from "./preferences";

/** A short note, or with `noise` a burst of hiss filtered round that pitch. Times are in seconds. */
interface Note {
  pitch: number;
  length: number;
  volume: number;
  after?: number;
  noise?: boolean;
}

const clack = (after: number, pitch: number): Note => ({ pitch, after, length: 0.035, volume: 0.07 });
const flick = (after: number): Note => ({ pitch: 3200, after, length: 0.06, volume: 0.22, noise: true });
const chime = (after: number, pitch: number): Note => ({ pitch, after, length: 0.35, volume: 0.11 });
const knock = (after: number): Note => ({ pitch: 170, after, length: 0.07, volume: 0.35 });

const SOUNDS = {
  deal: [flick(0), flick(0.07), flick(0.14), flick(0.21)],
  card: [flick(0)],
  fold: [{ pitch: 1300, length: 0.14, volume: 0.14, noise: true }],
  check: [knock(0), knock(0.12)],
  chips: [clack(0, 2900), clack(0.045, 3500), clack(0.1, 3100)],
  turn: [chime(0, 660), chime(0.11, 990)],
  hurry: [chime(0, 880), chime(0.18, 880)],
  win: [chime(0, 523), chime(0.09, 659), chime(0.18, 784), chime(0.27, 1047)],
  jackpot: [523, 659, 784, 1047, 784, 1047, 1319, 1568].map((pitch, beat) => chime(0.4 + beat * 0.13, pitch)),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers let a page sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"])
  addEventListener(gesture, () => void (preferences.get().sound && (audio ??= new AudioContext()).resume()), true);

function hiss(context: AudioContext, length: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

export function play(sound: Sound): void {
  if (audio?.state !== "running" || !preferences.get().sound) return;
  const notes: Note[] = SOUNDS[sound];
  for (const { pitch, length, volume, after = 0, noise } of notes) {
    const start = audio.currentTime + after;
    const source = noise ? hiss(audio, length) : new OscillatorNode(audio, { frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    source
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch }))
      .connect(envelope)
      .connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}
