// `npm run fuzz-mascot` tries a million spoilt files, and `npm run fuzz-mascot -- 500 600` those between two numbers.
import assert from 'node:assert/strict';
import { FLAGSHIP, WORDS } from '../../../tooling/src/paths.ts';
import { setUpToolchain } from '../../../tooling/src/toolchain.ts';
import { buildWasm } from '../../../tooling/src/wasm.ts';

/** The whole process's, with its tools and the wasm. */
const MOST_MEGABYTES = 512;
const MOST_STEP_MS = 50;

setUpToolchain();
await buildWasm(FLAGSHIP.slug);
// The reader needs what that has generated.
const { fuzz } = await import('./fuzz.js');
const [from = 0, to = 1_000_000] = WORDS.map(Number);
const { accepted, refused, played, steps, stepMs, fileMs, slowest } = await fuzz(from, to);
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
console.log(`${accepted} files were accepted, and ${played} of them played. ${refused} were refused.`);
console.log(`The slowest was number ${slowest}, at ${fileMs.toFixed(1)} ms. None took over ${steps} steps.`);
console.log(
  `The longest step took ${stepMs.toFixed(1)} ms, and the peak of memory was ${Math.ceil(maxRSS / 1024)} MB.`,
);
console.log(`It all took ${Math.round((userCPUTime + systemCPUTime) / 1e6)} s of one core.`);
assert.ok(stepMs <= MOST_STEP_MS, `A step took over ${MOST_STEP_MS} ms`);
assert.ok(maxRSS / 1024 <= MOST_MEGABYTES, `It took over ${MOST_MEGABYTES} MB`);
