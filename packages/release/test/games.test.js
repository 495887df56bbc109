// The zip of the games, as someone uses it who has nothing else.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { CATALOGUE } from '../../../demo/src/catalogue.ts';
import { SHOP, visitShop } from '../../arcade/test/pages.js';
import { open, origin, publish } from '../../core/test/harness.js';
import { ROOT } from '../../tooling/src/paths.ts';
import { serve } from '../../tooling/src/serve.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { assertPapers, gamesZip, unpack } from './files.js';

const zip = await gamesZip();
const folder = unpack(zip);
const START = pathToFileURL(join(folder, 'index.html')).href;
const setHeaders = (response) => response.setHeader('access-control-allow-origin', '*');
const files = await serve(sirv(dirname(folder), { dev: true, setHeaders }));
after(files.close);

/** Copies a game's lines from the zip's first page into a page of another origin than the files'. */
async function paste(t, slug, at) {
  const { page } = await open(t, { url: START, wait: false });
  const lines = await page.locator(`#${slug} pre`).nth(at).textContent();
  assert.equal(lines.match(/integrity="sha384-/g).length, 2);
  const head = '<!doctype html><html lang="en"><title>Shop</title><link rel="icon" href="data:,">';
  return publish(head + lines.replaceAll('src="/', `src="${files.origin}/`)).replace(origin, SHOP);
}

async function playAndComeBack(t, url, slug) {
  const game = await visitShop(t, url, { slug });
  assert.equal(await game.read((game) => game.constructor.version), VERSION);
  assert.equal(await game.read(() => customElements.get('og-arcade').version), VERSION);
  await game.press('Play');
  await game.enters('ready');
  await game.page.keyboard.press((await import(`../../game-${slug}/test/bot.ts`)).OPENING_KEY);
  await game.advance(3000);
  assert.equal(await game.phase(), 'playing');
  await game.read((game) => game.home());
  await game.until((game) => game.state?.totalPlayMs);
  const played = await game.read((game) => game.state.totalPlayMs);
  await game.reload();
  await game.until((game, played) => game.state?.totalPlayMs === played, played);
}

for (const { slug } of CATALOGUE) {
  test(`${slug} plays and saves from file://`, async (t) => {
    const { page } = await open(t, { url: START, wait: false });
    await playAndComeBack(t, await page.locator(`#${slug} .play`).evaluate(({ href }) => href), slug);
  });

  for (const [at, script] of ['full', 'small'].entries())
    test(`${slug}’s lines for its ${script} script play and save from another origin`, async (t) =>
      playAndComeBack(t, await paste(t, slug, at), slug));
}

test('a script that has been changed is refused', async (t) => {
  appendFileSync(join(folder, 'og-monster-block.js'), ' ');
  const { page } = await open(t, { url: await paste(t, 'monster-block', 1), wait: false, allow: /integrity/ });
  const defined = () => ['og-arcade', 'og-monster-block'].map((tag) => !!customElements.get(tag));
  assert.deepEqual(await page.evaluate(defined), [true, false]);
});

test('it has the changelog, the licences and the language packs', () => {
  assertPapers(folder, 'glam', 'wasm-bindgen', 'The Rust standard library');
  assert.match(readFileSync(join(folder, 'og-crate-shift.de.js'), 'utf8'), /addLanguage\("de"/);
});

test('every link and picture of its manual leads somewhere, and the manual has every page of the docs', () => {
  const manual = join(folder, 'manual');
  const pages = readdirSync(manual, { recursive: true }).filter((path) => path.endsWith('.html'));
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  assert.deepEqual(
    docs.filter((name) => !pages.includes(`docs/${name.replace('.md', '.html')}`)),
    [],
  );
  const broken = pages.flatMap((page) =>
    [...readFileSync(join(manual, page), 'utf8').matchAll(/<(?:a href|img src)="(?!\w+:)([^"]+)"/g)].flatMap(
      ([, link]) => {
        const url = new URL(link, pathToFileURL(join(manual, page)));
        const anchor = decodeURIComponent(url.hash.slice(1));
        return existsSync(url) && (!anchor || readFileSync(url, 'utf8').includes(` id="${anchor}"`))
          ? []
          : `${page}: ${link}`;
      },
    ),
  );
  assert.deepEqual(broken, []);
});

if (!process.env.RELEASE)
  test('made again, it is the same', async () => assert.ok(readFileSync(zip).equals(readFileSync(await gamesZip()))));
