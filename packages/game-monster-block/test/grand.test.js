// A daily page: its editions, medals, week, shared story and hints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { flaws } from '../../core/test/flaws.js';
import { open, PHONE } from '../../core/test/harness.js';
import { GAME } from '../../tooling/src/paths.ts';
import { verify } from '../dist/verify.js';
import { beforeMidnight } from '../../core/test/dates.js';

/** The page's date is 2027-03-03, day 93, until `passMidnight()`. */
const TODAY = 20270303;
const SAVE = JSON.parse(readFileSync(`${GAME}/test/fixtures/state-v1-days.json`));
const openDay = (t, attributes, options) =>
  open(t, {
    markup: `<og-monster-block recording="off" ${attributes}></og-monster-block>`,
    timezoneId: 'UTC',
    before: `(${beforeMidnight})(); navigator.share = async ({ text }) => void (window.shared = text)`,
    ...options,
  });
const dealt = async (game) => (({ block, edition }) => [block, edition])(await game.round());
const chips = (game) => game.element.locator('.chip').allInnerTexts();
const week = (game) => game.element.locator('[part=week] .sign').allInnerTexts();

test('daily, edition and seed decide the round, and a bad zone or edition takes the default', async (t) => {
  const game = await openDay(t, 'daily');
  assert.deepEqual(
    [await dealt(game), await game.get('daily'), await game.get('edition')],
    [[TODAY, 'grand'], 'UTC', 'grand'],
  );
  for (const [inputs, expected, errors] of [
    [{ daily: 'Europe/Berlin' }, [20270304, 'grand'], 0],
    [{ daily: 'Mars/Olympus' }, [TODAY, 'grand'], 1],
    [{ edition: 'classic' }, [TODAY, 'classic'], 1],
    [{ edition: 'deluxe' }, [TODAY, 'grand'], 2],
    [{ seed: 7 }, [7, 'grand'], 2],
    [{ daily: false }, [7, 'classic'], 2],
    [{ edition: 'grand' }, [7, 'grand'], 2],
  ]) {
    await game.set(inputs);
    const codes = (await game.details('og-error')).map(({ code }) => code);
    assert.deepEqual([await dealt(game), codes], [expected, Array(errors).fill('bad-input')], JSON.stringify(inputs));
  }
  await game.set({ mode: 'levels' });
  const { edition, medals, buildings } = await game.round();
  assert.deepEqual([edition, medals, buildings.length], ['classic', null, 16]);
});

test('a grand round wins its medal, verifies, keeps its own best, and is told in three lines that a friend can race', async (t) => {
  const game = await openDay(t, 'daily');
  await game.set({ state: SAVE });
  assert.deepEqual(await week(game), ['', '🥇', '', '✓', '🥉', '🥈', '']);
  const { bronze, silver, gold } = (await game.round()).medals;
  const marks = [bronze, silver, gold].map((score) => score.toLocaleString('en'));
  const home = await chips(game);
  assert.deepEqual(home, ['Day 93', `🥉 at ${marks[0]}`, '🔥 3-day streak']);
  await game.begin();
  assert.ok((await chips(game)).includes(`🥉 at ${marks[0]}`));
  await game.play(({ score }) => score >= bronze);
  assert.ok((await chips(game)).includes(`🥈 at ${marks[1]}`));
  await game.runOutTheClock();

  const [{ score, edition, medal, replay, destroyed }] = await game.details('og-round-end');
  const verdict = await verify(replay);
  assert.deepEqual([edition, medal, verdict.edition, verdict.score], ['grand', 'bronze', 'grand', score]);
  const result = await chips(game);
  assert.ok(
    ['New day in 0 h 1 min', 'New best', `${(silver - score).toLocaleString('en')} more for 🥈`].every((words) =>
      result.includes(words),
    ),
    `${result}`,
  );
  assert.match(
    result.find((chip) => /broke/.test(chip)),
    RegExp(`^Combo broke after building (\\d+, )*${destroyed}$`),
  );
  const { bestScores, extra } = await game.get('state');
  assert.deepEqual([bestScores, extra.dailyBests[`${TODAY}-grand`]], [SAVE.bestScores, [score, 1, 4]]);

  await game.click('Challenge a friend');
  const [heading, strip, figures, link, ...more] = (await game.page.evaluate('shared')).split('\n');
  assert.deepEqual(
    [heading, figures, more],
    ['Monster Block · Day 93 🥉', `${score.toLocaleString('en')} in 45 s`, []],
  );
  assert.match(strip, /^[👊🚗👣🗼🔥💔]{3,}💔$/u);
  await game.click('Home');
  assert.equal((await week(game))[6], '🥉');
  assert.deepEqual(
    (await chips(game)).filter((chip) => /Best|streak/.test(chip)),
    [`Best ${score.toLocaleString('en')}`, '🔥 4-day streak'],
  );

  const friend = await openDay(t, 'seed="3"', { query: new URL(link).search });
  await friend.click('Play');
  await friend.page.keyboard.press('KeyW');
  await friend.advance(44_000);
  assert.deepEqual(await dealt(friend), [TODAY, 'grand']);
  assert.ok((await chips(friend)).includes(`${score.toLocaleString('en')} behind the ghost`));
});

test('a link with no edition is classic, and neither it nor a missed day’s link counts as a day played', async (t) => {
  for (const [query, expected] of [
    [`?block=${TODAY}&beat=5`, [TODAY, 'classic']],
    ['?block=20270227&beat=5&edition=grand', [20270227, 'grand']],
  ]) {
    const game = await openDay(t, 'daily', { query });
    await game.quickRound();
    const days = Object.keys((await game.get('state')).extra.dailyBests ?? {}).filter((key) => /\d/.test(key));
    assert.deepEqual([await dealt(game), days], [expected, []]);
    await game.click('Leave challenge');
    assert.deepEqual(await dealt(game), [TODAY, 'grand']);
  }
});

test('a round that runs past midnight counts for the day it began on, and Home has the next', async (t) => {
  const game = await openDay(t, 'daily');
  await game.begin();
  await game.page.evaluate('passMidnight()');
  await game.play(({ destroyed }) => destroyed > 0);
  await game.runOutTheClock();
  assert.deepEqual(
    (await chips(game)).filter((chip) => /day/i.test(chip)),
    ['🔥 1-day streak', 'Day 93', 'A new day is here'],
  );
  await game.click('Home');
  assert.deepEqual(
    [await dealt(game), (await week(game)).slice(5)],
    [
      [20270304, 'grand'],
      ['✓', ''],
    ],
  );
  assert.ok((await chips(game)).includes('🔥 1-day streak'));
});

test('past midnight, the new day is announced as ranked, and a ghost of the old day doesn’t hold the new one back', async (t) => {
  const game = await openDay(t, 'daily attempts="3"');
  await game.quickRound();
  await game.set({ ghost: (await game.details('og-round-end'))[0].replay });
  await game.click('Retry');
  await game.quickRound();
  await game.read((element) => void (element.approve = ({ ranked }) => void (window.ranked = ranked)));
  await game.page.evaluate('passMidnight()');
  await game.click('Today’s block');
  assert.deepEqual([await game.page.evaluate('ranked'), await dealt(game)], [true, [20270304, 'grand']]);
  assert.ok((await chips(game)).includes('Ranked'));
});

test('a first round teaches the combo, the car and the stomp, and a later one doesn’t', async (t) => {
  const game = await open(t);
  const hints = new Set();
  const wander = async () => {
    await game.read((element) => element.play());
    // The stomp and the cars are left alone, so that they stay unlearnt.
    for (const key of 'WWAWDSDDSSAAWWWD') {
      await game.hold('Space', `Key${key}`);
      for (let step = 0; step < 4; step++) {
        await game.advance(400);
        for (const hint of await game.element.locator('.chip.strong').allInnerTexts()) hints.add(hint.split(' ')[0]);
      }
    }
    await game.runOutTheClock();
    await game.read((element) => element.home());
  };
  await wander();
  assert.deepEqual([...hints].sort(), ['Flatten', 'Grab', 'Stomp']);
  hints.clear();
  await wander();
  assert.deepEqual([...hints], []);
});

test('the fullest daily screens fit a small phone, upright and on its side', async (t) => {
  const game = await openDay(t, 'daily attempts="3" beat="123456" style="height: 100vh"', {
    ...PHONE,
    reducedMotion: 'reduce',
  });
  await game.set({ state: SAVE });
  const found = [];
  const inspect = async () => {
    for (const [width, height] of [
      [640, 320],
      [320, 568],
    ]) {
      await game.page.setViewportSize({ width, height });
      for (const locale of ['tr', 'en']) {
        await game.set({ locale });
        for (const flaw of await game.read(flaws)) found.push(`${await game.phase()}, ${width}, ${locale}: ${flaw}`);
      }
    }
  };
  await game.quickRound();
  await inspect();
  await game.read((element) => element.restart());
  await inspect();
  await game.begin();
  await inspect();
  await game.read((element) => element.pause());
  await inspect();
  await game.set({ ghost: (await game.details('og-round-end'))[0].replay });
  await game.click('Home');
  await game.click('Leave');
  await inspect();
  assert.deepEqual(found, []);
});
