// Compresses bytes for the kit's `unpack`.
import { rankOf, SHORT_LETTERS } from '../../../core/src/packing/letters.ts';
import { CERTAIN, type Layout, model } from '../../../core/src/packing/model.ts';
import { LEAST_STATE, NUMBER_BYTES } from '../../../core/src/packing/unpack.ts';
import { SectionId, sectionsOf } from '../wasm-sections.ts';

const LETTERS: string[] = [];
for (const letter of Array.from({ length: 92 }, (_, at) => String.fromCharCode(35 + at)))
  if (!'\\<'.includes(letter)) LETTERS[rankOf(letter.charCodeAt(0))] = letter;

function toLetters(bytes: Uint8Array): string {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  let letters = '';
  for (let at = 0; at < bits.length;) {
    const seven = parseInt(bits.slice(at, at + 7).padEnd(7, '0'), 2);
    const isShort = seven >> 1 < SHORT_LETTERS;
    letters += LETTERS[isShort ? seven >> 1 : seven - SHORT_LETTERS];
    at += isShort ? 6 : 7;
  }
  return letters;
}

/** Gives text to go between double quotes, which gzip brings back to within 1% of the bytes. */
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
  return toLetters(Buffer.concat([head, Buffer.from(backward.reverse())]));
}
