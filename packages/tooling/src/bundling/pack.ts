// Compresses bytes for the kit's `unpack`.
import { CERTAIN, type Layout, model } from '../../../core/src/packing/model.ts';
import { LEAST_STATE, NUMBER_BYTES } from '../../../core/src/packing/unpack.ts';
import { SectionId, sectionsOf } from '../wasm-sections.ts';

/** Gives base64, which gzip brings back to within 1% of the bytes. */
export function pack(input: Uint8Array | string): string {
  const bytes = Buffer.from(input);
  const code = sectionsOf(bytes).find(({ id }) => id === SectionId.Code);
  const layout: Layout = [bytes.length, code?.body ?? 0, code?.end ?? 0];
  const bitAt = (at: number): number => (bytes[at >> 3]! >> (7 - (at & 7))) & 1;
  const chances: number[] = [];
  Array.from(model(layout, (chance) => bitAt(chances.push(chance) - 1)));

  // The coder is a stack, so it is given the last bit first.
  const backward: number[] = [];
  let state = LEAST_STATE;
  for (let at = chances.length - 1; at >= 0; at--) {
    const [start, share] = bitAt(at) ? [0, chances[at]!] : [chances[at]!, CERTAIN - chances[at]!];
    for (; state >= (LEAST_STATE / CERTAIN) * 256 * share; state >>= 8) backward.push(state & 255);
    state = Math.floor(state / share) * CERTAIN + (state % share) + start;
  }
  for (; state; state >>= 8) backward.push(state & 255);

  const head = Buffer.alloc(layout.length * NUMBER_BYTES);
  layout.forEach((number, index) => head.writeUIntBE(number, index * NUMBER_BYTES, NUMBER_BYTES));
  return Buffer.concat([head, Buffer.from(backward.reverse())]).toString('base64');
}
