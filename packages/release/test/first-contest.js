// Does what docs/first-contest.md says, in an empty folder: runs its commands as they are written, saves its page, and
// presses the buttons that it names. Only the two ports differ, and that a round may be played in no time.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, isListening } from '../../arcade/src/daemons.ts';
import { PASSWORD } from '../../arcade/src/staff.ts';
import { eventually } from '../../arcade/test/kit.js';
import { openPage } from '../../arcade/test/owner.js';
import { playOut, visitShop } from '../../arcade/test/pages.js';
import { ROOT } from '../../tooling/src/paths.ts';
import { scratch } from './files.js';

const ADDRESS = 'ada@shop.example';

export async function followFirstContest(t, archive) {
  const [folder, arcadePort, shopPort] = [scratch(), await freePort(), await freePort()];
  cpSync(archive, join(folder, basename(archive)));
  const manual = readFileSync(`${ROOT}docs/first-contest.md`, 'utf8')
    .replaceAll('5174', arcadePort)
    .replaceAll('8000', shopPort);
  const blocks = (language) =>
    [...manual.matchAll(RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);
  const [start, invite, fetchBrand, serveShop, ...untried] = blocks('sh');
  assert.deepEqual(untried, []);
  /** Gives the name of a button, which the page must have in bold. */
  const named = (name) => (assert.ok(manual.replaceAll('\n', ' ').includes(`**${name}**`), name), name);

  function type(commands) {
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, PORT: arcadePort, ARCADE_EARLY: '3600' };
    const shell = spawn('sh', ['-ec', commands], {
      cwd: folder,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const stop = () => shell.exitCode === null && shell.signalCode === null && process.kill(-shell.pid);
    t.after(stop);
    process.on('exit', stop);
    return shell;
  }

  const arcade = type(start);
  assert.match(`${await Promise.race([once(arcade.stdout, 'data'), once(arcade, 'exit')])}`, /The arcade is at/);
  const link = await text(type(invite).stdout);
  const owner = await openPage(t, link.trim());
  await owner.fill('Your name', 'Olive');
  await owner.fill('New password', PASSWORD);
  await owner.press(named('Save and go in'));
  await owner.sees('What to do first');
  await owner.go(named('Contests'));
  await owner.press(named('New contest'));
  await owner.fill('The contest’s name', 'Bun Run');
  await owner.press(named('Make the contest'));
  const [, id] = /contest="(.+?)"/.exec(await owner.page.getByText('<og-arcade contest=').textContent());

  assert.deepEqual(await once(type(fetchBrand), 'exit'), [0, null]);
  writeFileSync(join(folder, 'shop/index.html'), blocks('html')[0].replace('YOUR-CONTEST', id));
  type(serveShop);
  await eventually(() => isListening(shopPort));
  const before = `window.errors = []; addEventListener('og-error', ({ detail }) => errors.push(detail));`;
  const game = await visitShop(t, `http://localhost:${shopPort}/`, { before });
  await game.sees('Crumb');
  await game.until((game) => game.attempts === 3);
  await game.press(named('Play'));
  await game.enters('ready');
  await playOut(game, 'monster-block', (await game.round()).medals.bronze);
  await game.sees('Place 1 of 1');
  await game.press(/^Enter .Bun Run/);
  await game.press(named('Enter the contest'));
  await game.page.getByRole('checkbox').check();
  await game.fill('Your email address', ADDRESS);
  assert.deepEqual(await game.read(() => window.errors), []);

  await eventually(async () => (await owner.page.reload(), await owner.fits(), owner.page.getByText(ADDRESS).count()));
  for (const name of ['Close now', 'Make the draw', 'Draw now']) await owner.press(named(name));
  await owner.sees('Now write to the winners.');
  assert.ok((await owner.download(named('Winners (CSV)'))).includes(ADDRESS));
}
