// A game's two scripts give the same rounds, saves and replays, and differ only in what the full one adds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bot } from '../../tooling/src/drive/bot.ts';
import { GAME, TAG } from '../../tooling/src/paths.ts';
import { open } from './harness.js';

const { verify } = await import(pathToFileURL(`${GAME}/dist/verify.js`));
const markup = `<${TAG} seed="1" mode="levels" recording="off"></${TAG}>`;

/** Less what differs from one visit to the next. */
const timeless = (value) =>
  JSON.stringify(value, (key, field) => (/At$|saveId|settingTimes|^tally/.test(key) ? undefined : field));

test('the bot wins a level alike in both, with a replay that verifies to its score', async (t) => {
  const visits = [];
  for (const full of [false, true]) {
    const game = await open(t, { markup, full });
    await game.set(bot.EASY_INPUTS ?? {});
    await game.begin();
    const { score } = await game.play();
    const [{ outcome, replay }] = await game.details('og-round-end');
    assert.equal(outcome, 'complete', 'The bot’s keysFor doesn’t win level 1');
    assert.ok(score > 0 && bot.hasScored(await game.round()), 'A level that is won must have scored, by hasScored too');
    assert.equal((await verify(replay)).score, score);
    visits.push(timeless([await game.events(), await game.details('og-track'), await game.round()]));
  }
  assert.deepEqual(...visits.map((visit) => JSON.parse(visit)));
});

test('each has every property, method and attribute of the manifest', async (t) => {
  const { declarations } = JSON.parse(readFileSync(`${GAME}/custom-elements.json`)).modules[0];
  const { members, attributes } = declarations.find(({ customElement }) => customElement);
  for (const full of [false, true]) {
    const game = await open(t, { markup, full });
    const missing = await game.read(
      (element, [members, attributes]) => [
        ...members.filter(({ name }) => !(name in element)),
        ...attributes.filter(({ name }) => !element.constructor.observedAttributes.includes(name)),
        ...['mergeSaves', 'addLanguage'].filter((name) => !element.constructor[name]),
      ],
      [members, attributes],
    );
    assert.deepEqual(missing, []);
  }
});

test('the small one says which script has the clip, and plays on', async (t) => {
  const game = await open(t, { markup: markup.replace('off', 'on') });
  const [{ code, message }] = await game.details('og-error');
  assert.deepEqual(
    [code, /^recording .*\.full\.js/.test(message), await game.get('recording')],
    ['bad-input', true, 'off'],
  );
  await game.begin();
});

test('the full one films, and speaks all seven languages with no pack', async (t) => {
  const game = await open(t, { markup: `<${TAG} locale="de"></${TAG}>`, full: true });
  const languages = await game.element.locator('[part=language] option').count();
  assert.deepEqual([await game.get('recording'), /Spielen/.test(await game.text()), languages], ['on', true, 7]);
});
