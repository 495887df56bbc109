// A seeded model of a daily page, whose player waits, travels, follows links, changes layout, retries and reloads. The
// model is built from the screens alone, and the save must hold just what they said.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bot } from '../../tooling/src/drive/bot.ts';
import { TAG } from '../../tooling/src/paths.ts';
import { beforeMidnight } from './dates.js';
import { open } from './harness.js';
import { seeded } from './seeded.js';

const HOUR_MS = 3_600_000;
const ZONES = ['America/Los_Angeles', 'Europe/Berlin', 'Asia/Kathmandu', 'Pacific/Auckland'];
const SIGNS = ['✓', '🥉', '🥈', '🥇'];

const dateIn = (timeZone, time) => +new Date(time).toLocaleDateString('sv', { timeZone }).replaceAll('-', '');
const before = (day, count) =>
  dateIn('UTC', Date.parse(`${day}`.replace(/(....)(..)/, '$1-$2-')) - count * 24 * HOUR_MS);

/** Runs in the page. */
function screenOf({ shadowRoot, phase, round }) {
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)].map(({ textContent }) => textContent);
  const text = shadowRoot.textContent;
  const number = (pattern) => +(pattern.exec(text)?.[1].replaceAll(',', '') ?? 0);
  return {
    phase,
    block: round.block ?? round.seed,
    edition: round.edition ?? round.layout,
    isPractice: text.includes('not today’s round'),
    isBest: text.includes('New best'),
    score: +all('.total span')[1]?.replaceAll(',', ''),
    medals: all('.track span').length,
    medal: all('.track span:not(.unwon)').length,
    streak: number(/(\d+)-day streak/),
    best: number(/Best (\d[\d,]*\d)/),
    week: all('.week .sign'),
  };
}

/** `editions` are those that a link may name. `chooser` is the part of the buttons that choose one, if there are any. */
export function testDays({ editions, chooser, seed, days }) {
  test('over days, zones, hosts, links, layouts, retries and reloads, what was shown is what was kept', async (t) => {
    const { pick, below } = seeded(seed);
    /** By day and edition, the best score and medal that a result has shown. */
    const shown = {};
    const seen = new Set();
    let rounds = 0;
    let [now, zone, state, game] = [Date.UTC(2027, 2, 11, 20), ZONES[0], null];
    /** On every other page the host sets `dailyRound`, once the game has started, and the game's own zone disagrees. */
    let isHosted = true;
    const today = () => dateIn(zone, now);
    const blockOf = (day) => (isHosted ? Math.imul(day, 2654435761) >>> 0 : day);
    const hosted = () => (isHosted ? { dailyRound: { date: today(), block: blockOf(today()) } } : {});
    const medalsOn = (day) => editions.flatMap((edition) => shown[`${day}-${edition}`]?.[1] ?? []);
    const run = (day) => (medalsOn(day).length ? 1 + run(before(day, 1)) : 0);
    const streak = () => run(today()) || run(before(today(), 1));
    const screen = () => game.read(screenOf);
    const press = (selector) =>
      game.read(({ shadowRoot }, selector) => shadowRoot.querySelector(selector)?.click(), selector);

    async function reload() {
      if (game) state = await game.get('state');
      await game?.page.close();
      if (!below(4)) zone = pick(ZONES);
      isHosted = !isHosted;
      const link = `?block=${blockOf(before(today(), pick([0, 0, 0, 1, -1])))}&edition=${pick(editions)}${pick(['', '&beat=5'])}`;
      game = await open(t, {
        markup: `<${TAG} daily="${isHosted ? 'Pacific/Kiritimati' : 'local'}" recording="off"></${TAG}>`,
        query: pick(['', link]),
        timezoneId: zone,
        before: `(${beforeMidnight})(${now})`,
      });
      await game.set({ state, ...hosted() });
    }

    async function wait(hours) {
      const ms = hours * HOUR_MS;
      now += ms;
      await game.page.evaluate(`passTime(${ms}, ${!below(2)})`);
      await game.page.mouse.move(1 + below(99), 300);
      await game.set(hosted());
    }

    async function play() {
      await press('.primary');
      if (!below(4)) await wait(11);
      const [ready, date] = [await screen(), today()];
      assert.ok(
        ready.isPractice || ready.block === blockOf(date),
        `${ready.block} is played on ${date}, with no warning`,
      );
      await game.begin();
      // Every fifth round is left to fail.
      if (++rounds % 5) await game.play(bot.hasScored);
      if (!below(4)) await wait(11);
      await game.runOutTheClock();
      const { score, medal, medals, isBest, ...result } = await screen();
      const [{ outcome }] = (await game.details('og-round-end')).slice(-1);
      const key = `${date}-${ready.edition}`;
      seen.add(ready.isPractice ? 'practice' : date === today() ? ready.edition : 'past midnight');
      if (ready.isPractice) return assert.deepEqual([medals, result.streak], [0, 0]);
      seen.add(outcome);
      if (outcome !== 'complete') return assert.deepEqual([medals, isBest], [0, false]);
      assert.equal(isBest, score > (shown[key]?.[0] ?? -1));
      shown[key] = [Math.max(score, shown[key]?.[0] ?? 0), Math.max(medal, shown[key]?.[1] ?? 0)];
      assert.equal(result.streak, streak());
      seen.add(isHosted ? 'hosted' : 'by the clock');
      if (streak() > 2) seen.add('streak');
    }

    const home = () => game.read((element) => element.home());
    const newBlock = () => press('.new-block').then(() => game.settle());
    const choose = () => home().then(() => press(`.${chooser}[aria-pressed=false]`));
    const backToToday = () => home().then(() => press('.menu .quiet'));
    const anything = () => pick([play, reload, reload, home, newBlock, choose, choose])();
    const day = [anything, play, backToToday, anything, play, () => wait(pick([20, 24, 24, 28, 48]))];
    await reload();
    for (let step = 0; step < days * day.length; step++) {
      await day[step % day.length]();
      await game.settle();
      const kept = Object.entries((await game.get('state')).extra?.dailyBests ?? {}).filter(([key]) => /^\d/.test(key));
      assert.deepEqual(Object.fromEntries(kept.map(([key, best]) => [key, best.slice(0, 2)])), shown, `step ${step}`);
      const { phase, week, ...atHome } = await screen();
      if (phase !== 'home' || !kept.length) continue;
      const signs = [6, 5, 4, 3, 2, 1, 0].map((ago) => SIGNS[Math.max(...medalsOn(before(today(), ago)))] ?? '');
      assert.deepEqual([week, atHome.streak], [signs, streak()], `step ${step}`);
      if (!atHome.isPractice) assert.equal(atHome.best, shown[`${today()}-${atHome.edition}`]?.[0] ?? 0);
    }
    t.diagnostic(`${[...seen]}; ${Object.keys(shown)}`);
    const cases = [
      'practice',
      'failed',
      'hosted',
      'by the clock',
      'past midnight',
      'streak',
      ...(chooser ? editions : editions.slice(-1)),
    ];
    assert.deepEqual(
      cases.filter((each) => !seen.has(each)),
      [],
      'This seed no longer reaches every case.',
    );
  });
}
