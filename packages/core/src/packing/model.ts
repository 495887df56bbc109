// Predicts a stream bit by bit, for the build's `pack` and the page's `unpack` alike. Each context keeps the last seven
// bits that followed it. What each such history is worth is learnt as the stream goes by, and so is how to weigh them.
// It uses only arithmetic that every browser must do alike, so no `Math.exp` and no `Math.log`.
import { CONTEXTS, follow, hash, Part } from './contexts.ts';

/** A chance is out of this. */
export const CERTAIN = 1 << 14;
const TABLE_BITS = 22;
/** How quickly weights and worths follow an error. */
const WEIGHT_RATE = 0.004;
const WORTH_RATE = 0.1;

/** The stream's length, and where its wasm code starts and ends. */
export type Layout = [length: number, codeStart: number, codeEnd: number];

/** Gives each byte. `settle` is told the chance that the next bit, the highest first, is 1, and says which it is. */
export function* model([length, codeStart, codeEnd]: Layout, settle: (chance: number) => number): Generator<number> {
  const bytes: number[] = [];
  const contexts = new Int32Array(CONTEXTS);
  const look = follow(contexts);
  /** Each is 0, or a 1 and then its bits. */
  const histories = new Uint8Array(1 << TABLE_BITS);
  /** As log odds, for each part, context and history. */
  const worths = new Float32Array(Part.Count * CONTEXTS * 256);
  /** For each part and context, a weight is the sum of two: one by the byte's bits so far, and one by the byte before. */
  const weights = new Float32Array(Part.Count * 512 * CONTEXTS).fill(0.12);
  const chosen = new Int32Array(CONTEXTS);
  // At first, a history speaks for the bits in it, and most for the latest.
  for (let at = 0; at < worths.length; at++)
    if ((at & 255) > 1) worths[at] = worths[(at >> 1) & 127]! * 0.65 + (at & 1 ? 0.6 : -0.6);

  const nextByte = (part: number): number => {
    const byLast = (part * 512 + 256 + (bytes[bytes.length - 1] ?? 0)) * CONTEXTS;
    let node = 1;
    for (let index = 0; index < CONTEXTS; index++)
      contexts[index] = hash(hash(contexts[index]!, 0), index * Part.Count + part) >>> (32 - TABLE_BITS);
    while (node < 256) {
      const byNode = (part * 512 + node) * CONTEXTS;
      let sum = 0;
      for (let index = 0; index < CONTEXTS; index++) {
        const at = (chosen[index] = (part * CONTEXTS + index) * 256 + histories[contexts[index]! ^ node]!);
        sum += (weights[byNode + index]! + weights[byLast + index]!) * worths[at]!;
      }
      // About e to the minus `sum`.
      let against = 1 - sum / 32;
      for (let squarings = 0; squarings < 5; squarings++) against *= against;
      const chance = 1 / (1 + against);
      const bit = settle((chance * (CERTAIN - 2) + 1) | 0);
      for (let index = 0; index < CONTEXTS; index++) {
        const at = chosen[index]!;
        const history = (at & 255 || 1) * 2 + bit;
        const nudge = (bit - chance) * WEIGHT_RATE * worths[at]!;
        weights[byNode + index]! += nudge;
        weights[byLast + index]! += nudge;
        worths[at]! += (bit - chance) * WORTH_RATE;
        histories[contexts[index]! ^ node] = history | ((history >> 1) & 128);
      }
      node += node + bit;
    }
    return node & 255;
  };
  for (let at = 0; at < length; at++) yield (bytes[at] = nextByte(look(bytes, at > codeStart && at < codeEnd)));
}
