// `npm run bench` runs every part; `npm run bench -- versus memory` runs those named.
import { cpus } from 'node:os';
import { autoQuality, longestTasks, memory, recordingCost } from '../bench/alone.ts';
import { brand } from '../bench/brand.ts';
import { crowd } from '../bench/crowd.ts';
import { flashes } from '../bench/flashes.ts';
import { frames } from '../bench/frames.ts';
import { Lab } from '../bench/lab.ts';
import { replays } from '../bench/replays.ts';
import { saves } from '../bench/saves.ts';
import { starts, versus } from '../bench/versus.ts';
import { buildGame } from '../build.ts';
import { WORDS as names } from '../paths.ts';
import { fail } from '../shell.ts';

const PARTS = {
  starts,
  versus,
  tasks: longestTasks,
  memory,
  auto: autoQuality,
  recording: recordingCost,
  saves,
  crowd,
  replays,
  frames,
  flashes,
  brand,
};
if (names.some((name) => !(name in PARTS))) fail(`The parts are: ${Object.keys(PARTS).join(', ')}`);

await buildGame();
const lab = await Lab.open();
console.log(
  `Chromium ${lab.browser.version()} with SwiftShader, 1280×720, on ${cpus().length} cores of ${cpus()[0]?.model}`,
);
for (const [name, part] of Object.entries(PARTS)) if (!names.length || names.includes(name)) await part(lab);
await lab.close();
