// Installs the last commit into fresh projects, and plays it there. `npm run check-install -- git` checks one source.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from '../drive/browser.ts';
import { checkContents } from '../install/contents.ts';
import { playProject } from '../install/play.ts';
import { buildProject, createProject } from '../install/project.ts';
import { SOURCES } from '../install/sources.ts';
import { CHOSEN, FLAGSHIP, WORDS as words } from '../paths.ts';
import { fail, output } from '../shell.ts';

// A git URL gives the repository's root, which is the flagship's package.
const offered = SOURCES.filter(({ name }) => name !== 'git' || CHOSEN.slug === FLAGSHIP.slug);
const sources = offered.filter(({ name }) => !words.length || words.includes(name));
if (sources.length < new Set(words).size) fail(`The sources are ${offered.map(({ name }) => name).join(' and ')}.`);
findChromium();
const commit = output('git', ['rev-parse', '--short', 'HEAD']) ?? fail('This check needs a git checkout.');
console.log(`Checking commit ${commit}. Changes that aren't committed are left out.`);

const scratch = mkdtempSync(join(tmpdir(), 'og-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
// The two builds share their compiled crates.
process.env.CARGO_TARGET_DIR ??= join(scratch, 'target');

for (const { name, locate, gameFolder } of sources) {
  const project = join(scratch, name);
  createProject(project, locate(scratch));
  checkContents(join(project, 'node_modules', CHOSEN.packageName), gameFolder);
  buildProject(project);
  console.log(`${name}: types compile; a round scores ${await playProject(project)} by script tag and through Vite`);
}
