// Works a draw out as the arcade does. A page on plain http has no `crypto.subtle`, so SHA-256 is a library's.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const AT_A_TIME = 5000;

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The lots by the hash of `<seed>:<lot>`, lowest first. It pauses now and then, so that a page stays alive. */
export async function inDrawnOrder(seed: string, lots: string[]): Promise<string[]> {
  const hashed: [hash: string, lot: string][] = [];
  for (const lot of lots) {
    if (hashed.push([hashOf(`${seed}:${lot}`), lot]) % AT_A_TIME === 0)
      await new Promise((resume) => setTimeout(resume));
  }
  return hashed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, lot]) => lot);
}
