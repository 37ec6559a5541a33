import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { decode, encode, hash } from "./bytes";

export const SEED_BYTES = 18;
const NONCE_BYTES = 6;
const KEY_BYTES = 16;
const STORED_KEY = "fullring.seedKey";

const random = (length: number) => crypto.getRandomValues(new Uint8Array(length));

/** This browser's own, in hexadecimal. The room never hears of it. */
export function seedKey(): string {
  const key = localStorage.getItem(STORED_KEY) ?? bytesToHex(random(KEY_BYTES));
  localStorage.setItem(STORED_KEY, key);
  return key;
}

function signed(key: string, commitment: string, nonce: Uint8Array): string {
  return encode(concatBytes(nonce, hash(SEED_BYTES - NONCE_BYTES, "S", hexToBytes(key), decode(commitment), nonce)));
}

export function newSeed(key: string, commitment: string): string {
  return signed(key, commitment, random(NONCE_BYTES));
}

/** Only a seed that was made after seeing this very commitment bears the key. */
export function fateOf(seed: string | undefined, key: string, commitment: string): "used" | "elsewhere" | "late" {
  if (!seed) return "late";
  return seed === signed(key, commitment, decode(seed).subarray(0, NONCE_BYTES)) ? "used" : "elsewhere";
}

export function turnOf(commitment: string): number {
  return decode(commitment)
    .subarray(0, 6)
    .reduce((turn, byte) => turn * 256 + byte, 0);
}
