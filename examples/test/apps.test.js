// Each example is type-checked and built by its own script, then played. The builds are development ones, in which
// StrictMode runs effects twice and the frameworks warn of what they dislike.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { open, publish } from '../../packages/core/test/harness.js';
import { ROOT } from '../../packages/tooling/src/paths.ts';

const GREETINGS = /Download the React DevTools|^Angular is running in development mode|^Lit is in dev mode/;
const env = { ...process.env, NODE_ENV: 'development' };

/** Gives the folder of what was built. */
async function build(example) {
  const cwd = join(ROOT, 'examples', example);
  await promisify(execFile)('npm', ['run', '--silent', 'build'], { cwd, env }).catch(({ stdout, stderr }) =>
    assert.fail(stdout + stderr),
  );
  return join(cwd, 'dist');
}

function publishSite(dist) {
  for (const name of readdirSync(join(dist, 'assets')))
    publish(readFileSync(join(dist, 'assets', name)), { 'content-type': 'text/javascript' }, `/assets/${name}`);
  return publish(readFileSync(join(dist, 'index.html')));
}

async function playSaveAndResume(t, url) {
  const game = await open(t, { url, allow: GREETINGS });
  const { page } = game;
  const appShows = (text) => page.locator('main > output', { hasText: text }).waitFor({ timeout: 10_000 });
  assert.deepEqual([await game.get('mode'), await game.get('levelCount')], ['levels', 5]);
  await appShows('Level 1');

  await game.set({ recording: 'off' });
  await game.click('Bolt');
  await game.click('Play');
  await game.play();
  await appShows('Level 2');
  assert.equal(await game.phase(), 'result', 'the echo of the save leaves the result on show');
  assert.deepEqual(await game.types(), [
    'og-ready',
    'og-state-change',
    'og-level-start',
    'og-level-complete',
    'og-round-end',
    'og-state-change',
  ]);
  const { state } = (await game.details('og-state-change')).at(-1);

  await game.forgetEvents();
  await page.locator('main > button').click();
  await game.element.waitFor({ state: 'detached' });
  await page.locator('main > button').click();
  await game.started();
  assert.deepEqual([await game.phase(), await game.types()], ['home', ['og-ready']]);
  assert.deepEqual(await game.get('state'), state);

  await game.begin();
  const { level, monster } = await game.round();
  assert.deepEqual([level, monster.id], [2, 'bolt']);
}

for (const example of ['react-18', 'react-19', 'vue', 'angular']) {
  test(`the ${example} app plays, saves, remounts and resumes`, async (t) => {
    await playSaveAndResume(t, publishSite(await build(example)));
  });
}

test('the server-rendered page hydrates in silence, then plays, saves, remounts and resumes', async (t) => {
  const dist = await build('server-rendered');
  const server = spawn(process.execPath, [join(dist, 'server.js')], { env: { ...env, PORT: '0' } });
  t.after(() => server.kill());
  let complaints = '';
  server.stderr.on('data', (text) => (complaints += text));
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
  const url = `${printed}`.trim();
  assert.match(url, /^http:/, complaints);

  assert.match(await (await fetch(url)).text(), /<og-monster-block mode="levels" levelCount="5"><\/og-monster-block>/);
  await playSaveAndResume(t, url);
  assert.equal(complaints, '');
});
