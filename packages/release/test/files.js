// Gives a test one of a release's files, unpacked outside the checkout. `npm run check-release` sets RELEASE to the real
// ones. Otherwise the file is made here, from the scripts that are built already.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import assert from 'node:assert/strict';
import { setUpToolchain } from '../../tooling/src/toolchain.ts';
import { VERSION } from '../../tooling/src/version.ts';

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true })));

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'og-release-test-'));
  folders.push(folder);
  chmodSync(folder, 0o755);
  return folder;
}

async function released(pattern, make) {
  const out = process.env.RELEASE ?? scratch();
  if (!process.env.RELEASE) {
    setUpToolchain();
    await make(scratch(), out);
  }
  return join(
    out,
    readdirSync(out).find((name) => pattern.test(name)),
  );
}

export const gamesZip = () =>
  released(/^og-games-\d.*\.zip$/, async (...folders) => (await import('../src/games/index.ts')).makeGames(...folders));

export const serverArchive = () =>
  released(/^arcade-.*\.tar\.gz$/, async (...folders) => {
    await (await import('../src/site.ts')).prepareSite();
    await (await import('../src/server.ts')).makeServer(...folders);
  });

/** With the system's own programs. Gives the one folder that comes out. */
export function unpack(file, folder = scratch()) {
  mkdirSync(folder, { recursive: true });
  execFileSync(...(file.endsWith('.zip') ? ['unzip', ['-q', file]] : ['tar', ['xzf', file]]), { cwd: folder });
  const [only, ...others] = readdirSync(folder);
  assert.deepEqual(others, []);
  return join(folder, only);
}

/** The folder has the changelog, whose links work, and the whole licence of Lit and of each of these. */
export function assertPapers(folder, ...names) {
  const [licences, changelog] = ['LICENSES.txt', 'CHANGELOG.md'].map((file) =>
    readFileSync(join(folder, file), 'utf8'),
  );
  assert.match(licences, /^MIT License/);
  assert.match(licences, /\nlit-html [^]*Google LLC[^]*Redistributions in binary form must reproduce[^]*SUCH DAMAGE/);
  for (const name of names) assert.ok(licences.includes(`\n${name} `), name);
  assert.ok(changelog.includes(`\n## ${VERSION}\n`));
  for (const [, path] of changelog.matchAll(/\]\(([^)#]+)/g)) assert.ok(existsSync(join(folder, path)), path);
}
