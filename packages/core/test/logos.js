// What the tests of logos share.
import assert from 'node:assert/strict';
import { LOGO_COLOUR } from '../../tooling/src/drive/logos.ts';
import { countPixels } from './harness.js';

/** How many pixels have the test logos' own colour, to within a tenth. */
export const logoPixels = (picture) =>
  countPixels(picture, (...colour) => LOGO_COLOUR.every((byte, at) => Math.abs(colour[at] - byte) < 26));

/** Waits for a logo to load, and gives the picture that has it. */
export async function showsLogo(game, count = logoPixels) {
  for (let looks = 0; looks < 30; looks++) {
    const picture = await game.picture();
    if (count(picture) > 100) return picture;
  }
  assert.fail(`No logo shows: ${JSON.stringify(await game.details('og-error'))}`);
}
