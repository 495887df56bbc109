// Every page of the site, in every language that the games have.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../../packages/core/test/harness.js';
import { TEXTS as ROOM_TEXTS } from '../../packages/og-arcade/src/rooms/words.ts';
import { TEXTS as ARCADE_TEXTS } from '../../packages/og-arcade/src/shell/words.ts';
import { packLanguages } from '../../packages/tooling/src/packs.ts';
import { FLAGSHIP } from '../../packages/tooling/src/paths.ts';
import { CATALOGUE } from '../src/catalogue.ts';
import { TEXTS } from '../src/language.ts';
import { findFaults } from './faults.js';
import { publishSite } from './site.js';

const { url } = await publishSite();
const LANGUAGES = ['en', 'zh', 'tr', ...packLanguages(FLAGSHIP.folder)].sort();

test('the site and the arcade have each text in each of the games’ languages, with its blanks', () => {
  const blanks = (texts) =>
    Object.entries(texts)
      .map(([key, text]) => `${key} ${!!text} ${text.match(/{\d}/g)?.sort()}`)
      .sort();
  for (const { en, ...others } of [TEXTS, ARCADE_TEXTS, ROOM_TEXTS]) {
    assert.deepEqual(['en', ...Object.keys(others)].sort(), LANGUAGES);
    for (const [language, texts] of Object.entries(others)) {
      assert.deepEqual(blanks(texts), blanks(en), language);
      // A name or a single word may be the same.
      const untranslated = Object.keys(en).filter((key) => texts[key] === en[key] && /\s[a-z]/.test(en[key]));
      assert.deepEqual(untranslated, [], language);
    }
  }
});

for (const [locale, language, direction, play] of [
  ['de-AT', 'de', 'ltr', 'Spielen'],
  ['ar-EG', 'ar', 'rtl', 'العب'],
])
  test(`a browser in ${locale} gets every page, and its game, in ${language}, and each fits a phone`, async (t) => {
    const viewport = { width: 320, height: 568 };
    const { page } = await open(t, { url, locale, viewport, hasTouch: true, isMobile: true });
    for (const name of ['index', ...CATALOGUE.slice(1).map(({ slug }) => slug), 'games', 'workbench']) {
      if (name !== 'index') await page.goto(`${url}${name}.html`);
      if (name !== 'games') await page.getByRole('button', { name: play, exact: true }).waitFor();
      await page.evaluate('document.fonts.ready.then(probe.settle).then(() => probe.advance(40, 20, false))');
      const [lang, dir, texts] = await page.evaluate(() => [
        document.documentElement.lang,
        document.dir,
        [...document.querySelectorAll('[data-text]')].map(({ dataset, textContent }) => [dataset.text, textContent]),
      ]);
      const pageScrolls = ['games', 'workbench'].includes(name);
      assert.deepEqual(
        [name, lang, dir, texts, await page.evaluate(findFaults, { ...viewport, pageScrolls })],
        [name, language, direction, texts.map(([key]) => [key, TEXTS[language][key]]), []],
      );
    }
  });
