// <og-arcade mascot>, which needs no arcade.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, origin, pageOf, publish } from '../../core/test/harness.js';
import { TAG_SCRIPT } from '../../tooling/src/arcade-tag.ts';
import { exampleMascot } from '../../tooling/src/example-brand/mascot.ts';
import { gameNamed } from '../../tooling/src/paths.ts';
import { REFUSALS, SHOP } from './pages.js';

const [CRUMB, OTHER] = [await exampleMascot(0.4), await exampleMascot(0.5)];
const SCRIPT = { 'content-type': 'text/javascript' };
publish(readFileSync(TAG_SCRIPT), SCRIPT, '/og-arcade.js');
publish(CRUMB, {}, '/shop/crumb.glb');
publish(OTHER, {}, '/shop/other.glb');

function visit(t, attributes, slug = 'monster-block') {
  publish(readFileSync(gameNamed(slug).fullBundle), SCRIPT, `/${slug}.js`);
  // The game's script comes last.
  const markup = `<og-arcade ${attributes}><og-${slug} recording="off"></og-${slug}></og-arcade>
    <script async src="/${slug}.js"></script>`;
  const url = publish(pageOf(markup, { script: '<script src="/og-arcade.js"></script>' }), {}, `/shop/${slug}.html`);
  return open(t, { url, selector: `og-${slug}`, allow: RegExp(`${REFUSALS.source}|CORS|^<og-arcade>`) });
}

const ask = ({ page }, address) =>
  page.locator('og-arcade').evaluate(async (tag, address) => {
    if (address) tag.setAttribute('mascot', address);
    else tag.removeAttribute('mascot');
    await tag.updateComplete;
  }, address);
const until = ({ page }, condition) => page.waitForFunction(condition, undefined, { polling: 25 });
const holds = (game, file) => until(game, `document.querySelector('og-arcade > *').mascot?.size === ${file?.length}`);
async function complaint(game, code = 'bad-input') {
  await until(game, `probe.events.some(({ detail }) => detail.code === '${code}')`);
  const { message } = (await game.details('og-error')).find((detail) => detail.code === code);
  await game.forgetEvents();
  return message;
}

test('it is fetched from beside the page though no arcade answers, and given to a game that replaces the first', async (t) => {
  const game = await visit(t, `server="${origin}/no-arcade/" mascot=" crumb.glb "`);
  await game.element.locator('.four').waitFor();
  assert.match(await complaint(game, 'bad-server'), /No arcade answers/);
  await game.page.locator('og-arcade').evaluate((tag) => void (tag.server = 'none'));
  await game.settle();
  assert.equal(game.requests.filter((address) => address === `${origin}/shop/crumb.glb`).length, 1);
  await game.read((game) => game.replaceWith(document.createElement(game.localName)));
  await holds(game, CRUMB);
});

test('a round doesn’t wait, the last address wins, and removal removes only the tag’s own', async (t) => {
  const game = await visit(t, 'server="none"');
  await game.read((game, bytes) => void (game.mascot = new Blob([new Uint8Array(bytes)])), [...OTHER]);
  await ask(game, ' ');
  await ask(game);
  await holds(game, OTHER);

  const slow = new Promise((resolve) => game.page.route('**/slow.glb', resolve));
  const givenUp = game.page.waitForEvent('requestfailed');
  await ask(game, 'slow.glb');
  await slow;
  await game.begin();
  await ask(game, 'crumb.glb');
  await holds(game, CRUMB);
  assert.match((await givenUp).url(), /slow.glb$/);
  await ask(game);
  await holds(game, undefined);
  assert.deepEqual([await game.phase(), await game.details('og-error')], ['playing', []]);
});

test('one that can’t be fetched is told of with its cure, and the game plays on without any', async (t) => {
  const game = await visit(t, 'server="none" mascot="crumb.glb"');
  await holds(game, CRUMB);
  await ask(game, `${SHOP}/shop/other.glb`);
  assert.match(await complaint(game), /other.glb.*Access-Control-Allow-Origin/);
  await holds(game, undefined);

  await game.page.route('**/missing.glb', (route) => route.fulfill({ status: 404 }));
  await game.page.route('**/cut.glb', (route) => route.abort());
  await ask(game, 'missing.glb');
  assert.match(await complaint(game), /missing.glb.*404.*relative to the page/);
  await ask(game, 'cut.glb');
  assert.match(await complaint(game), /cut.glb.*connection/);
  await game.begin();
});

test('round a game that has no mascot it says so, and fetches nothing', async (t) => {
  const game = await visit(t, 'server="none" mascot="crumb.glb"', 'crate-shift');
  assert.equal(await complaint(game), '<og-crate-shift> has no mascot.');
  assert.ok(!game.requests.some((address) => address.endsWith('.glb')));
});
