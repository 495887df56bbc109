// A site's optimiser may minify a script again.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { open, pageOf, publish } from '../../core/test/harness.js';
import { GAMES } from '../src/paths.ts';
import { GUESSERS, meaningOf, PARSERS } from './minifiers.js';

async function throughAll(script) {
  for (const minify of Object.values({ ...GUESSERS, ...PARSERS })) script = await minify(script);
  return `<script src="${publish(script, { 'content-type': 'text/javascript' })}"></script>`;
}

for (const { tag, folder } of GAMES) {
  const read = (name) => readFileSync(join(folder, 'dist', name), 'ascii');

  test(`${tag}: no minifier that guesses changes what a script or a pack means`, async () => {
    const names = readdirSync(join(folder, 'dist')).filter((name) => name.startsWith(tag));
    assert.ok(names.length > 2);
    for (const name of names) {
      const lines = (await meaningOf(read(name))).split('\n');
      for (const [minifier, minify] of Object.entries(GUESSERS)) {
        const after = (await meaningOf(minify(read(name)))).split('\n');
        const at = lines.findIndex((line, at) => line !== after[at]);
        assert.equal(
          after[at],
          lines[at],
          `${minifier} changes this in ${name}, so write it another way: ${lines[at]}`,
        );
      }
    }
  });

  test(`${tag}: both scripts play in German after every minifier in turn`, async (t) => {
    const bot = await import(`../../game-${tag.slice('og-'.length)}/test/bot.ts`);
    for (const [names, languages] of [
      [[`${tag}.js`, `${tag}.de.js`], 4],
      [[`${tag}.full.js`], 7],
    ]) {
      const script = (await Promise.all(names.map((name) => throughAll(read(name))))).join('');
      const markup = `<${tag} seed="1" mode="levels" recording="off"></${tag}>`;
      const game = await open(t, { url: publish(pageOf(markup, { lang: 'de', script })), selector: tag });
      const options = await game.element.locator('[part=language] option').allTextContents();
      assert.deepEqual([options.length, options.includes('Deutsch')], [languages, true]);
      await game.set(bot.EASY_INPUTS ?? {});
      await game.click('Spielen');
      await game.page.keyboard.press(bot.OPENING_KEY);
      assert.ok(bot.hasScored(await game.play(bot.hasScored, false, bot.keysFor)));
      await game.page.close();
    }
  });
}
