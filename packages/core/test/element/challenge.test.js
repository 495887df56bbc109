// Challenge links, from the page that makes one to the pages that open it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../harness.js';
import { BUNDLE } from '../../../tooling/src/paths.ts';
import { dailySeed, readChallenge } from '../../../game-monster-block/dist/index.js';

const tag = (attributes = '') => `<og-monster-block recording="off" ${attributes}></og-monster-block>`;

function mockShare() {
  navigator.share = async (data) => void (window.shared = data);
}

async function linkFrom(game) {
  await game.click('Challenge a friend');
  const shared = await game.page.evaluate('shared');
  // iOS drops a `url` when the player picks Copy.
  assert.deepEqual(Object.keys(shared), ['text']);
  const [, text, url] = /^([^]*)\n(.*)$/.exec(shared.text);
  return { text, url };
}

test('a link opens the same city and target on other pages, and carries none of the host’s query', async (t) => {
  const maker = await open(t, {
    markup: tag('seed="0.37"'),
    query: '?token=secret&block=9#user=ann',
    before: mockShare,
  });
  const city = await maker.round();
  await maker.quickRound();
  const { score, buildings } = await maker.round();
  const [{ replay }] = await maker.details('og-round-end');
  const { text, url } = await linkFrom(maker);
  assert.equal(url, `${maker.page.url().split('?')[0]}?block=${city.block}&beat=${score}&ghost=${replay}`);
  const [line, ...grid] = text.split('\n');
  assert.equal(line, `I scored ${score.toLocaleString('en')} in Monster Block. Your turn!`);
  assert.deepEqual(
    grid.map((row) => [...row].length),
    [4, 4, 4, 4],
  );
  assert.deepEqual(
    [...grid.join('')].map((emoji) => emoji === '💥'),
    buildings.map(({ health }) => !health),
  );
  assert.deepEqual(await maker.tracked('share'), [{ kind: 'link', method: 'native' }]);

  for (const attributes of ['', 'seed="20261225" beat="5"', 'mode="levels" seed="4"']) {
    const friend = await open(t, { markup: tag(attributes), query: new URL(url).search });
    assert.deepEqual(await friend.round(), city);
    assert.match(await friend.text(), new RegExp(`Beat ${score.toLocaleString('en')}`));
  }
});

test('a challenge is a plain random round, is beaten or missed, and outranks the page until the player leaves it', async (t) => {
  const game = await open(t, { markup: tag('mode="levels"'), query: '?block=1&beat=2000' });
  await game.quickRound();
  assert.match(await game.text(), /You didn’t beat 2,000/);
  await game.set({ seed: 9 });
  await game.click('Retry');
  await game.play(({ destroyed }) => destroyed > 5);
  await game.runOutTheClock();
  assert.match(await game.text(), /You beat 2,000/);
  const ends = (await game.details('og-round-end')).map(({ mode, block }) => [mode, block]);
  assert.deepEqual(
    [ends, Object.keys((await game.get('state')).bestScores)],
    [
      [
        ['random', 1],
        ['random', 1],
      ],
      ['0'],
    ],
  );
  await game.click('Leave challenge');
  assert.deepEqual(
    [await game.phase(), (await game.round()).quota, /Beat|Leave/.test(await game.text())],
    ['home', 4, false],
  );
});

test('leaving a challenge on a page with no seed leads to today’s block', async (t) => {
  const game = await open(t, { markup: tag(), query: '?block=1&beat=0' });
  await game.click('Leave challenge');
  assert.equal((await game.round()).block, dailySeed());
});

test('a block alone yields to a seed, malformed parameters are ignored, and "none" neither reads nor offers', async (t) => {
  for (const [attributes, query, block] of [
    ['', '?block=77', 77],
    ['seed="5"', '?block=77', 5],
    ['', '?block=77&beat=<b>', 77],
    ['', '?block=4294967296&beat=1', dailySeed()],
    ['', '?beat=100', dailySeed()],
  ]) {
    const game = await open(t, { markup: tag(attributes), query });
    assert.deepEqual(
      [(await game.round()).block, /Beat/.test(await game.text()), await game.types()],
      [block, false, ['og-ready']],
      query,
    );
  }
  const game = await open(t, { markup: tag('challenge-url="none" seed="1"'), query: '?block=77&beat=1' });
  await game.quickRound();
  assert.deepEqual([(await game.round()).block, /Challenge|beat/i.test(await game.text())], [1, false]);
});

test('"none" holds on a page with no address of its own', async (t) => {
  const game = await open(t, { url: 'about:blank', wait: false });
  await game.page.setContent('<og-monster-block seed="1" challenge-url="none"></og-monster-block>');
  await game.page.addScriptTag({ path: BUNDLE });
  assert.equal(await game.get('challengeUrl'), 'none');
});

test('challengeUrl keeps its own query and fragment, and beat holds for the first block only', async (t) => {
  const game = await open(t, {
    markup: tag('seed="1" beat="10" challenge-url="https://example.test/play?ref=a&block=0#top"'),
    before: mockShare,
  });
  await game.quickRound();
  assert.match(await game.text(), /You beat 10/);
  assert.equal(
    (await linkFrom(game)).url,
    `https://example.test/play?ref=a&block=1&beat=${(await game.round()).score}&ghost=${(await game.details('og-round-end'))[0].replay}#top`,
  );
  await game.click('New block');
  assert.doesNotMatch(await game.text(), /beat/i);
});

test('with no native share the link is copied; a closed share sheet does nothing more', async (t) => {
  const game = await open(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await game.quickRound();
  await game.page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))));
  await game.click('Challenge a friend');
  assert.deepEqual([await game.tracked('share'), /copied|Copy/.test(await game.text())], [[], false]);

  await game.page.evaluate(() => void (navigator.share = undefined));
  await game.click('Challenge a friend');
  await game.element.getByText('Link copied').waitFor();
  assert.match(
    await game.page.evaluate('navigator.clipboard.readText()'),
    /^I scored .*(\n.*){4}\nhttp.*\?block=1&beat=\d+&ghost=[\w-]+$/,
  );
});

test('dailySeed is the UTC date, and readChallenge takes only a whole link', () => {
  assert.equal(dailySeed(new Date('2026-12-25T23:30:00-05:00')), 20261226);
  for (const url of [
    'https://a.test/?x=1&block=12&beat=0#top',
    new URL('https://a.test/?beat=0&block=12'),
    '?block=12&beat=0',
    ...['.', ').', '!', '%20Try', '。', ',', '?utm=x'].map((tail) => `?block=12&beat=0${tail}`),
    '?block=12&amp;beat=0',
  ]) {
    assert.deepEqual(readChallenge(url), { block: 12, beat: 0 });
  }
  for (const query of [
    '',
    '?block=12',
    '?block=-1&beat=2',
    '?block=1.5&beat=2',
    '?block=1e3&beat=2',
    '?block=1&beat=2,500',
    '?block=&beat=',
    '#?block=1&beat=2',
  ]) {
    assert.equal(readChallenge(`https://a.test/${query}`), null, query);
  }
});
