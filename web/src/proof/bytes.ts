import { shake256 } from "@noble/hashes/sha3.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Each kind of hash begins with a letter of its own. */
export function hash(length: number, letters: string, ...parts: Uint8Array[]): Uint8Array {
  return shake256(concatBytes(utf8ToBytes(letters), ...parts), { dkLen: length });
}

/** Empty if it is not base64, which no check accepts. */
export function decode(base64: string): Uint8Array {
  try {
    return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

export function encode(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes));
}

export function compare(a: Uint8Array, b: Uint8Array): number {
  const at = a.findIndex((byte, n) => byte !== b[n]);
  return at < 0 ? a.length - b.length : (a[at] ?? 0) - (b[at] ?? -1);
}
