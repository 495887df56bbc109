import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countPixels, open, pageOf, publish } from '../harness.js';

const DEFAULTS = {
  ...{ mode: 'random', levelCount: 10, muted: false, seed: undefined, beat: undefined, monster: 'munch', locale: 'en' },
  ...{
    messages: undefined,
    theme: 'light',
    quality: 'auto',
    recording: 'off',
    sponsor: undefined,
    challengeUrl: undefined,
    player: undefined,
  },
};
const GOOD = {
  ...{ mode: 'levels', levelCount: 4, muted: true, seed: 12.5, beat: 900, monster: 'bolt', locale: 'tr' },
  ...{
    messages: { play: 'Haydi' },
    theme: 'dark',
    quality: 'low',
    recording: 'off',
    sponsor: 'ACME',
    challengeUrl: 'none',
    player: 'ann',
  },
};
const TAG = '<og-monster-block></og-monster-block>';
const values = (game) =>
  game.read((element, names) => Object.fromEntries(names.map((name) => [name, element[name]])), Object.keys(DEFAULTS));

test('every input works before upgrade, before connection and later, and undefined takes it back', async (t) => {
  const assign = `<script>Object.assign(document.querySelector('og-monster-block'), ${JSON.stringify(GOOD)})</script>`;
  const game = await open(t, {
    url: publish(
      pageOf(`<og-monster-block mode="random"></og-monster-block>${assign}<script src="/game.js"></script>`, {
        script: '',
      }),
    ),
  });
  const expectGood = async () => {
    assert.deepEqual(await values(game), GOOD);
    assert.match(await game.text(), /Bölüm 1\/4.*Hedef 900.*Haydi/);
  };
  await expectGood();

  await game.read((old, good) => old.replaceWith(Object.assign(document.createElement(old.localName), good)), GOOD);
  await game.started();
  await expectGood();

  await game.set(Object.fromEntries(Object.keys(GOOD).map((name) => [name, undefined])));
  assert.deepEqual(await values(game), DEFAULTS);
  await game.set(GOOD);
  await expectGood();
  assert.deepEqual(await game.events('og-error'), []);
});

test('the simple ones are attributes, where "false" is false', async (t) => {
  const attributes =
    'mode=levels level-count=4 muted seed=12.5 beat=900 monster=bolt locale=TR theme=dark quality=low recording=off sponsor=ACME challenge-url=none player=ann';
  const game = await open(t, { markup: `<og-monster-block ${attributes}></og-monster-block>` });
  assert.deepEqual(await values(game), { ...GOOD, messages: undefined });
  const after = (name, value, property = name) =>
    game.read(
      (element, [name, value, property]) => (
        value === null ? element.removeAttribute(name) : element.setAttribute(name, value),
        element[property]
      ),
      [name, value, property],
    );
  assert.deepEqual(
    [await after('muted', 'false'), await after('muted', 'true'), await after('muted', null)],
    [false, true, false],
  );
  assert.deepEqual(
    [await after('levelcount', '0', 'levelCount'), await after('levelcount', '5000', 'levelCount')],
    [1, 999],
  );
  assert.deepEqual([await after('seed', ''), await game.events('og-error')], [undefined, []]);
});

test('a bad value raises one bad-input that names it, and takes the default', async (t) => {
  const game = await open(t, { markup: '<og-monster-block mode="arcade"></og-monster-block>' });
  assert.deepEqual(await game.types(), ['og-error', 'og-ready']);
  const bad = {
    ...{ mode: 7, levelCount: 'many', muted: 'perhaps', seed: Infinity, beat: -1, monster: 'constructor', locale: 5 },
    ...{
      messages: { play: 3 },
      theme: {},
      quality: 'ultra',
      recording: true,
      sponsor: ['x'],
      challengeUrl: 'javascript:alert(1)',
      player: { id: 7 },
    },
  };
  await game.set(GOOD);
  await game.forgetEvents();
  await game.read((element, bad) => void [1, 2].map(() => Object.assign(element, bad)), bad);
  assert.deepEqual(await values(game), DEFAULTS);
  const errors = await game.details('og-error');
  assert.deepEqual(
    errors.map(({ code, message }) => `${code} ${message.split(' must be ')[0]}`),
    Object.keys(bad).map((name) => `bad-input ${name}`),
  );
});

test('mode, levelCount and seed show at once at home, and otherwise when the player leaves the round or its result', async (t) => {
  const game = await open(t);
  const dealt = () => game.read(({ round, phase }) => [phase, round.block, round.quota]);
  await game.set({ seed: 2 });
  assert.deepEqual(await dealt(), ['home', 2, 16]);
  await game.begin();
  await game.set({ seed: 3, monster: 'bolt' });
  assert.deepEqual([await dealt(), (await game.round()).monster.id], [['playing', 2, 16], 'munch']);
  await game.click('Pause');
  await game.click('Retry');
  assert.deepEqual([await dealt(), (await game.round()).monster.id], [['ready', 3, 16], 'bolt']);

  await game.begin();
  await game.set({ mode: 'levels', levelCount: 1 });
  await game.runOutTheClock();
  assert.deepEqual([await dealt(), (await game.details('og-round-end'))[1].mode], [['result', 3, 16], 'random']);
  await game.click('Home');
  assert.equal((await game.round()).quota, 10);
});

test('a whole u32 seed is the block; any other is hashed, always alike', async (t) => {
  const game = await open(t);
  const blocks = [];
  for (const seed of [0, 4294967295, '17', -1, 0.5, 2 ** 32])
    blocks.push((await game.set({ seed }), await game.round()).block);
  // The last three are FNV-1a of "-1", "0.5" and "4294967296".
  assert.deepEqual(blocks, [0, 4294967295, 17, 348981803, 1417721042, 2782066575]);
});

test('the language is the locale, else the nearest lang, else the browser’s, else English', async (t) => {
  const game = await open(t, { url: publish(pageOf(TAG, { lang: '' })), locale: 'zh-CN' });
  assert.match(await game.text(), /怪兽街区/);
  await game.read((element) => {
    const host = Object.assign(document.createElement('div'), { lang: 'tr-TR' });
    element.replaceWith(host);
    host.attachShadow({ mode: 'open' }).append(element);
  });
  assert.deepEqual(
    [await game.get('locale'), await game.read((element) => element.shadowRoot.querySelector('.frame').lang)],
    ['tr', 'tr'],
  );
  const resolved = [];
  for (const locale of ['ZH_tw', 'en-GB', 'de']) resolved.push((await game.set({ locale }), await game.get('locale')));
  assert.deepEqual([resolved, await game.events('og-error')], [['zh', 'en', 'en'], []]);
});

test('messages add a language, which the player can leave and come back to', async (t) => {
  const game = await open(t);
  const state = { version: 1, gameId: 'game-monster-block', totalPlayMs: 1 };
  await game.set({ state, locale: 'de', messages: { play: 'Spielen', block: 'Viertel {0}' } });
  assert.match(await game.text(), /Viertel 1.*Munch.*Spielen/);
  await game.element.getByRole('combobox').selectOption('tr');
  assert.match(await game.text(), /Mahalle 1.*Oyna/);
  await game.element.getByRole('combobox').selectOption('de');
  assert.deepEqual([await game.get('locale'), /Spielen/.test(await game.text())], ['de', true]);
});

test('host text is only ever text', async (t) => {
  const game = await open(t);
  const text = '<img src=x onerror=alert(1)>$&{9}';
  await game.set({ sponsor: text.repeat(999), messages: { title: text, block: text, sound: text } });
  await game.picture();
  assert.ok((await game.text()).includes(text));
  assert.deepEqual(
    [await game.element.locator('img').count(), game.requests.length, (await game.get('sponsor')).length],
    [0, 2, 24],
  );
});

test('the sponsor’s text is drawn on the scenery', async (t) => {
  const game = await open(t, { markup: '<og-monster-block seed="1" quality="high"></og-monster-block>' });
  await game.click('Play');
  await game.advance(3000);
  await game.click('Pause');
  const yellow = async (sponsor) => {
    await game.read((element, sponsor) => void (element.sponsor = sponsor), sponsor);
    return countPixels(await game.picture(), (r, g, b) => r > 200 && g > 150 && b < 80);
  };
  const [toys, dot, again] = [await yellow(''), await yellow('.'), await yellow('TOYS')];
  assert.deepEqual([Math.abs(toys - dot) > 50, again], [true, toys]);
});

test('quality sets the resolution, the pixel ratio is capped at 1.65, and auto steps down on slow frames', async (t) => {
  const game = await open(t, { deviceScaleFactor: 3 });
  const width = async (quality, frameMs) => {
    await game.set({ quality });
    await game.advance(3000, { frameMs });
    return game.read((element) => element.shadowRoot.querySelector('.board canvas').width / 720);
  };
  const ratios = [await width('auto', 16), await width('low', 16), await width('high', 100), await width('auto', 100)];
  assert.deepEqual(
    ratios.map((ratio) => ratio.toFixed(1)),
    ['1.6', '1.1', '1.6', '0.7'],
  );
});

test('message() gives a text in the language just chosen, with the host’s overrides', async (t) => {
  const game = await open(t);
  const said = await game.read((game) =>
    [{}, { locale: 'tr' }, { messages: { play: 'Haydi' } }].map((inputs) =>
      Object.assign(game, inputs).message('play'),
    ),
  );
  assert.deepEqual(said, ['Play', 'Oyna', 'Haydi']);
});
