// A game's built-in languages and its packs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { packLanguages, packTexts } from '../../tooling/src/packs.ts';
import { CHOSEN, GAME, TAG } from '../../tooling/src/paths.ts';
import { TEXTS } from '../src/features/clip/text.ts';
import { TEXTS as SETTINGS } from '../src/features/settings/text.ts';
import { flaws } from './flaws.js';
import { open, pageOf, PHONE, publish } from './harness.js';

const Element = (await import(pathToFileURL(`${GAME}/dist/full.js`)))[CHOSEN.className];
const [{ languages }] = Element.definition;
const builtIn = (code) => Object.assign({}, TEXTS[code], SETTINGS[code], ...languages.tables[code].toReversed());
const packs = packLanguages(GAME);
const packUrl = (code) =>
  publish(
    readFileSync(`${GAME}/dist/${TAG}.${code}.js`),
    { 'content-type': 'text/javascript; charset=latin1' },
    `/${code}.js`,
  );

test('each language, built in or in a pack, has every text, with the same values in it', () => {
  const holes = (texts) =>
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, text && `${text.match(/{\d}/g)?.sort()}`]));
  assert.deepEqual(
    ['ar', 'de', 'es', 'it'].filter((code) => !packs.includes(code)),
    [],
  );
  for (const code of ['zh', 'tr', ...packs])
    assert.deepEqual(holes(packs.includes(code) ? packTexts(GAME, code) : builtIn(code)), holes(builtIn('en')), code);
});

test('a pack is one line, before the game’s script or long after it, and joins the picker', async (t) => {
  const script = `<script src="${packUrl('de')}"></script><script src="/game.js"></script>`;
  const game = await open(t, { url: publish(pageOf(`<${TAG}></${TAG}>`, { script, lang: 'de-AT' })) });
  assert.deepEqual([await game.get('locale'), /Spielen/.test(await game.text())], ['de', true]);
  await game.set({ locale: 'es' });
  assert.equal(await game.get('locale'), 'en');
  await game.page.addScriptTag({ url: packUrl('es'), type: 'module' });
  await game.element.getByRole('button', { name: 'Jugar' }).waitFor();
  assert.deepEqual(await game.element.locator('[part=language] option').allTextContents(), [
    'English',
    '中文',
    'Türkçe',
    'Deutsch',
    'Español',
  ]);
});

test('every pack fits a 320 px phone, and Arabic runs from the right', async (t) => {
  const markup = `${packs.map((code) => `<script src="${packUrl(code)}"></script>`).join('')}<${TAG} mode="levels" recording="off" style="height: 100vh"></${TAG}>`;
  const game = await open(t, { ...PHONE, viewport: { width: 320, height: 568 }, markup, reducedMotion: 'reduce' });
  const found = [];
  const inspect = async () => {
    for (const locale of packs) {
      await game.set({ locale });
      for (const flaw of await game.read(flaws)) found.push(`${await game.phase()}, ${locale}: ${flaw}`);
    }
  };
  await inspect();
  await game.begin();
  await inspect();
  await game.read((element) => element.pause());
  await inspect();
  const retryIsFirst = async (locale) => {
    await game.set({ locale });
    return (await game.centreOf('.retry')).x < (await game.centreOf('.home')).x;
  };
  assert.deepEqual([await retryIsFirst('de'), await retryIsFirst('ar')], [true, false]);
  await game.read((element) => element.resume());
  await game.play();
  await inspect();
  assert.deepEqual(found, []);
});
