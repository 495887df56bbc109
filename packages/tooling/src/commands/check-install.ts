// Installs the last commit into fresh projects, and plays it there. `npm run check-install -- git` checks one source.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from '../drive/browser.ts';
import { checkContents } from '../install/contents.ts';
import { playProject } from '../install/play.ts';
import { buildProject, createProject } from '../install/project.ts';
import { SOURCES } from '../install/sources.ts';
import { checkVerify } from '../install/verify.ts';
import { CHOSEN, FLAGSHIP, WORDS as words } from '../paths.ts';
import { fail, output } from '../shell.ts';
import { setUpToolchain } from '../toolchain.ts';
import { buildWasm } from '../wasm.ts';

// A git URL gives the repository's root, which is the flagship's package.
const offered = SOURCES.filter(({ name }) => name !== 'git' || CHOSEN.slug === FLAGSHIP.slug);
const sources = offered.filter(({ name }) => !words.length || words.includes(name));
if (sources.length < new Set(words).size) fail(`The sources are ${offered.map(({ name }) => name).join(' and ')}.`);
findChromium();
const commit = output('git', ['rev-parse', '--short', 'HEAD']) ?? fail('This check needs a git checkout.');
console.log(`Checking commit ${commit}. Changes that aren't committed are left out.`);

setUpToolchain();
await buildWasm(CHOSEN.slug);
// It needs what that build has just written.
const { bareWasm, wander } = await import('../drive/bare-wasm.ts');
const round = wander(await bareWasm(), 1);

const scratch = mkdtempSync(join(tmpdir(), 'og-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
// The two builds share their compiled crates.
process.env.CARGO_TARGET_DIR ??= join(scratch, 'target');

for (const { name, locate, gameFolder } of sources) {
  const project = join(scratch, name);
  createProject(project, locate(scratch));
  checkContents(join(project, 'node_modules', CHOSEN.packageName), gameFolder);
  buildProject(project);
  checkVerify(project, round);
  console.log(`${name}: verify gives a recorded round its score of ${round.score}, in Node`);
  console.log(`${name}: types compile; a round scores ${await playProject(project)} by script tag and through Vite`);
}
