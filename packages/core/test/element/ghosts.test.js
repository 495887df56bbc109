// Racing a replay, and watching one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { flaws } from '../flaws.js';
import { open, PHONE } from '../harness.js';
import { ROOT } from '../../../tooling/src/paths.ts';
import { readChallenge } from '../../../game-monster-block/dist/index.js';
import { verify } from '../../../game-monster-block/dist/verify.js';

const FIXTURES = Object.values(JSON.parse(readFileSync(`${ROOT}rust/monster-block/verify/tests/fixtures.json`)));
const fixture = (wanted) => FIXTURES.find(({ result }) => wanted(result) && result.edition === 'classic');
const RUN = fixture(({ mode, outcome }) => mode === 'random' && outcome === 'complete');
const LEVEL = fixture(({ mode, level }) => mode === 'levels' && level > 1);
const tag = (attributes = '') => `<og-monster-block recording="off" ${attributes}></og-monster-block>`;

const lead = async (game) => {
  const [, points, way] =
    /([\d,]+) (ahead|behind)/.exec(
      await game.element
        .locator('.chip')
        .allInnerTexts()
        .then((chips) => chips.join(' ')),
    ) ?? [];
  return points && +points.replaceAll(',', '') * (way === 'ahead' ? 1 : -1);
};
const mockShare = () => void (navigator.share = async ({ text }) => void (window.shared = text));

test('a ghost deals its round, waits for the player, and touches neither city nor score', async (t) => {
  const game = await open(t, { ...PHONE, markup: tag(`mode="levels" seed="9" ghost="${RUN.replay}"`) });
  const { block, buildings } = await game.round();
  assert.deepEqual([block, await game.read(flaws)], [RUN.result.block, []]);
  await game.click('Play');
  await game.advance(20_000);
  await game.page.keyboard.press('KeyW');
  await game.advance(50, { frameMs: 10 });
  assert.ok((await lead(game)) > -200);
  await game.advance(44_900);
  const round = await game.round();
  assert.deepEqual([round.score, round.buildings, await game.read(flaws)], [0, buildings, []]);
  assert.ok((await lead(game)) < -RUN.result.score * 0.9);
  await game.advance(200);
  await game.set({ mode: 'random' });
  await game.click('New block');
  await game.begin();
  assert.deepEqual([(await game.round()).block === block, await lead(game)], [false, undefined]);
});

test('a friend who opens a link races its sender, and a damaged ghost leaves the challenge working', async (t) => {
  const sender = await open(t, { before: mockShare });
  await sender.quickRound();
  await sender.click('Challenge a friend');
  const { search } = new URL((await sender.page.evaluate('shared')).split('\n').at(-1));
  const [{ replay, score }] = await sender.details('og-round-end');
  assert.deepEqual(readChallenge(search), { block: 1, beat: score, ghost: replay });

  for (const [query, expected] of [
    [`${search}.`, -score],
    [search.slice(0, -3), undefined],
    [`?block=1&beat=${score}&ghost=${LEVEL.replay}`, undefined],
  ]) {
    const friend = await open(t, { markup: tag('seed="7"'), query });
    await friend.click('Play');
    await friend.page.keyboard.press('KeyW');
    await friend.advance(40_000);
    assert.deepEqual([(await friend.round()).block, await lead(friend)], [1, expected]);
    assert.deepEqual([/Beat \d/.test(await friend.text()), await friend.details('og-error')], [true, []]);
  }

  // The base's own ghost goes, too.
  await sender.set({ challengeUrl: `/play?ghost=stale&edition=grand&x=${'x'.repeat(1950)}` });
  await sender.click('Challenge a friend');
  assert.deepEqual(readChallenge((await sender.page.evaluate('shared')).split('\n').at(-1)), {
    block: 1,
    beat: score,
    edition: 'classic',
  });
  await sender.set({ challengeUrl: '/play?edition=uk' });
  await sender.click('Challenge a friend');
  assert.match(await sender.page.evaluate('shared'), /\?edition=uk&block=1&/);
});

test('Retry races the best run so far, until the player turns ghosts off', async (t) => {
  const game = await open(t);
  await game.set({ state: null });
  await game.quickRound();
  const best = (await game.round()).score;
  const idleRetry = async () => {
    await game.click('Retry');
    await game.page.keyboard.press('KeyW');
    await game.advance(40_000);
    return lead(game);
  };
  assert.equal(await idleRetry(), -best);
  await game.runOutTheClock();
  assert.equal(await idleRetry(), -best);

  await game.click('Pause');
  await game.click('Ghost');
  await game.click('Resume');
  assert.deepEqual([await lead(game), (await game.get('state')).extra.ghosts], [undefined, 'off']);
  await game.click('Pause');
  assert.equal(await idleRetry(), undefined);
  await game.click('Pause');
  await game.click('Ghost');
  assert.equal(await idleRetry(), -best);

  await game.set({ player: 'ann' });
  await game.begin();
  await game.click('Pause');
  assert.equal(await idleRetry(), undefined);
});

test('a ghost of a later level can be raced, but opens no level', async (t) => {
  const game = await open(t, { markup: tag(`mode="levels" ghost="${LEVEL.replay}"`) });
  await game.begin();
  await game.play();
  const [{ level, block, outcome, replay }] = await game.details('og-round-end');
  assert.deepEqual([level, block, outcome], [LEVEL.result.level, LEVEL.result.block, 'complete']);
  assert.equal((await verify(replay)).level, level);
  assert.deepEqual((await game.get('state')).bestTimes, {});
  await game.click('Next level');
  assert.deepEqual([(await game.round()).level, (await game.get('state')).currentLevel], [1, 1]);
});

test('a watched replay reaches its score, takes no input, saves nothing, and ends at home', async (t) => {
  const script = `<script>document.querySelector('og-monster-block').watch('${RUN.replay}')</script>`;
  const game = await open(t, { ...PHONE, markup: tag('seed="5" attempts="2" label="Cup"') + script });
  const state = await game.get('state');
  assert.deepEqual([await game.phase(), await game.read(flaws)], ['watching', []]);
  assert.equal(await game.page.evaluate('document.activeElement.localName'), 'body');
  assert.doesNotMatch(await game.text(), /Cup|Ranked/);
  await game.element.tap();
  await game.hold('KeyD');
  await game.read((element) => [element.pause(), element.play(), element.restart()]);
  await game.advance(RUN.result.playMs + 500);
  const { score, monster, block } = await game.round();
  assert.deepEqual([score, monster.id, block], [RUN.result.score, RUN.result.monster, RUN.result.block]);
  await game.advance(3000);
  assert.deepEqual([await game.phase(), (await game.round()).block], ['home', 5]);
  assert.deepEqual([await game.types(), await game.get('state')], [['og-ready'], state]);
  assert.deepEqual(
    (await game.details('og-track')).map(({ name }) => name),
    ['view'],
  );

  for (const leave of [() => game.click('Home'), () => game.page.keyboard.press('Escape')]) {
    await game.read((element, replay) => [element.watch(replay), element.focus()], LEVEL.replay);
    await game.advance(11_000);
    assert.deepEqual([await game.phase(), (await game.round()).level], ['watching', LEVEL.result.level]);
    await leave();
    assert.deepEqual([await game.phase(), (await game.round()).block], ['home', 5]);
  }
});

test('a bad replay raises bad-input and disturbs nothing; a good one abandons the round', async (t) => {
  const game = await open(t, { markup: tag(`seed="1" ghost="${RUN.replay.slice(1)}"`) });
  await game.begin();
  const round = await game.round();
  await game.read((element, cut) => [cut, '', null, {}].forEach((bad) => element.watch(bad)), RUN.replay.slice(0, -1));
  assert.deepEqual([await game.phase(), await game.round(), round.block], ['playing', round, 1]);
  assert.deepEqual(
    (await game.details('og-error')).map(({ code }) => code),
    Array(5).fill('bad-input'),
  );
  await game.read((element, replay) => element.watch(replay), RUN.replay);
  const [{ outcome, replay }] = await game.details('og-round-end');
  const verdict = await verify(replay);
  assert.deepEqual([await game.phase(), outcome, verdict.outcome], ['watching', 'abandoned', 'abandoned']);
  assert.equal(verdict.score, round.score);
});

test('a replay that a mail client has wrapped is raced and watched all the same', async (t) => {
  const wrap = ({ replay }) => `${replay.replace(/.{40}/g, '$&\r\n ')}\n`;
  const game = await open(t, { markup: tag(`seed="1" ghost="${wrap(RUN)}"`) });
  assert.equal((await game.round()).block, RUN.result.block);
  await game.read((element, replay) => element.watch(replay), wrap(LEVEL));
  const seen = [await game.phase(), (await game.round()).level, await game.details('og-error')];
  assert.deepEqual(seen, ['watching', LEVEL.result.level, []]);
});
