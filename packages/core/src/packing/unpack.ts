// Unpacks what the build has packed: three numbers of layout, and then the bits of an rANS coder that `model` steers.
import { nextTask } from '../page/window.ts';
import { readLetters } from './letters.ts';
import { CERTAIN, model } from './model.ts';

/** The coder's state is kept at least this, and below 256 times it. */
export const LEAST_STATE = 1 << 22;
export const NUMBER_BYTES = 3;

/** Gives the bytes one by one, so that a long stream can be spread over several tasks. */
export function unpack(letters: string): Iterable<number> {
  const nextByte = readLetters(letters);
  let state = 0;
  const append = (number: number): number => number * 256 + nextByte();
  const readNumber = (): number => append(append(append(0)));
  return model([readNumber(), readNumber(), readNumber()], (chance) => {
    while (state < LEAST_STATE) state = append(state);
    const slot = state % CERTAIN;
    const isOne = slot < chance;
    state = ((state / CERTAIN) | 0) * (isOne ? chance : CERTAIN - chance) + slot - (isOne ? 0 : chance);
    return +isOne;
  });
}

/** How much is unpacked in one task. */
const SLICE_BYTES = 8192;

/** Keeps the page responsive. The first slice waits too, since the script's own task has been long enough. */
export async function unpackInSlices(letters: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes: number[] = [];
  for (const byte of unpack(letters)) if (bytes.push(byte) % SLICE_BYTES === 1) await nextTask();
  return new Uint8Array(bytes);
}
