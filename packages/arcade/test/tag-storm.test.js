// People play in one browser while, at random moments, tabs open and reload, the line is cut, answers are lost, the server
// is killed, midnight comes and the player changes. STORM_SEEDS=1,2,3 runs others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Clock } from '../src/faults.ts';
import { startArcade } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { eventually, newDatabase } from './kit.js';
import { playOut, SHOP, shopPage, visitShop } from './pages.js';

const STEPS = 70;
const MOST_TABS = 3;
const MIDNIGHT_S = 1800;

/** Runs in each page. Its date is `ahead` of the real one, and it reports what its game says, whatever the tag does. */
function witness() {
  const Real = Date;
  const now = () => Real.now() + +(localStorage.ahead ?? 0);
  window.Date = class extends Real {
    static now = now;
    constructor(...parts) {
      super(...(parts.length ? parts : [now()]));
    }
  };
  for (const type of ['og-level-start', 'og-round-end'])
    addEventListener(
      type,
      ({ target, detail }) => {
        const told = { type, ...detail, person: target.player, day: target.dailyRound?.date };
        localStorage[`told ${now()} ${Math.random()}`] = JSON.stringify(told);
      },
      true,
    );
}

for (const seed of (process.env.STORM_SEEDS ?? '1').split(',').map(Number))
  test(`no finished round is lost, no unplayed attempt spent, and no progress crosses over (seed ${seed})`, async (t) => {
    let dice = seed * 7919;
    const below = (count) => (dice = (dice * 48_271) % 2_147_483_647) % count;
    const pick = (items) => items[below(items.length)];
    const [clock, database] = [new Clock(), await newDatabase()];
    clock.set('2027-03-01T23:30Z');
    const settings = { ...clock.settings, ARCADE_ORIGINS: SHOP };
    let arcade = await startArcade(database, settings);
    t.after(() => arcade.stop());
    const { origin } = arcade;
    const tabs = [
      await visitShop(t, shopPage(origin), { before: witness, allow: /Failed to load|CORS|No arcade answers/ }),
    ];
    const context = tabs[0].page.context();
    let line = 'up';
    await context.route('**/api/**', async (route) => {
      if (line === 'up') return route.continue();
      if (line === 'deaf') await route.fetch().catch(() => {});
      await route.abort().catch(() => {});
    });
    const wake = () =>
      Promise.all(tabs.map((tab) => tab.read(() => document.dispatchEvent(new Event('visibilitychange')))));
    const done = {};

    async function addTab() {
      tabs.push(await tabs[0].newTab());
      if (tabs.length > MOST_TABS) await tabs.splice(below(MOST_TABS), 1)[0].page.close();
      return tabs.at(-1);
    }

    async function playOn(tab) {
      const phase = await tab.phase();
      await tab.read((game) => game.focus());
      if (phase === 'home' || phase === 'result') {
        await tab.read((game) => (game.phase === 'home' ? game.play() : game.restart()));
        return eventually(() => tab.read((game) => (game.play(), game.phase === 'ready')));
      }
      if (phase === 'paused') return tab.read((game) => game.resume());
      if (phase === 'playing') return playOut(tab, 'monster-block');
      await tab.page.keyboard.press('KeyW');
      // A stall makes its length its own, since a save takes two equal rounds of one second for the same.
      await tab.advance(100);
      await tab.advance(1000 * done.play, { frameMs: Infinity });
    }

    async function changePlayer(tab) {
      // It is done in a tab that has no round under way, while another may have.
      if ((await tab.phase()) === 'ready') await tab.read((game) => game.home());
      if (!['home', 'result'].includes(await tab.phase())) tab = await addTab();
      const click = (locator) => locator.evaluate((button) => button.click());
      const button = (name) => tab.page.getByRole('button', { name }).last();
      await tab.finishAnimations();
      await click(button(/^(Place \d|Today’s board)/));
      await click(button(/^(Playing as|Who is playing)/));
      const choices = await tab.page.getByRole('button', { name: /^(Play as|Someone else|Sign out)/ }).all();
      const choice = choices.length ? pick(choices) : button('Close');
      const signsOut = /Sign out/.test(await choice.innerText());
      await click(choice);
      if (signsOut) await click(button('Sign out'));
    }

    const actions = {
      play: playOn,
      reload: (tab) => tab.reload(),
      tab: addTab,
      line: () => ((line = line === 'up' ? pick(['cut', 'deaf']) : 'up'), wake()),
      async restart() {
        await arcade.stop('SIGKILL');
        arcade = await startArcade(database, { ...settings, PORT: new URL(origin).port });
      },
      changePlayer,
      async midnight(tab) {
        clock.step(MIDNIGHT_S + 60);
        await tab.read((_, ms) => void (localStorage.ahead = ms), (MIDNIGHT_S + 60) * 1000);
        await wake();
      },
    };
    const weighted = Object.entries({ play: 22, reload: 2, tab: 1, line: 2, restart: 1, changePlayer: 3 });
    const deck = weighted.flatMap(([name, weight]) => Array(weight).fill(name));
    const midnightAt = STEPS / 2 - 10 + below(20);
    let tab = tabs[0];
    for (let step = 0; step < STEPS; step++) {
      const isMended = line !== 'up' && !below(7);
      const name = step === midnightAt ? 'midnight' : isMended ? 'line' : pick(deck);
      if (!tabs.includes(tab) || !below(4)) tab = pick(tabs);
      done[name] = (done[name] ?? 0) + 1;
      await actions[name](tab);
    }

    line = 'up';
    for (const tab of tabs) while (['playing', 'paused'].includes(await tab.phase())) await playOn(tab);
    const told = await tabs[0].read(async () => {
      await probe.settle();
      return Object.keys(localStorage).flatMap((key) => (key.startsWith('told') ? JSON.parse(localStorage[key]) : []));
    });
    const starts = told.filter(({ type, ranked }) => type === 'og-level-start' && ranked);
    const ends = told.filter(({ outcome }) => outcome === 'complete');
    const people = [...new Set(told.map(({ person }) => person))];
    t.diagnostic(JSON.stringify({ ...done, people: people.length, starts: starts.length, ends: ends.length }));
    assert.ok(people.length > 1 && ends.filter(({ ranked }) => ranked).length > 2, 'The storm tried too little');

    // Each person is described by all that is theirs, so the two lists match only if nothing has crossed over.
    const describe = (attempts, runs, rounds) => JSON.stringify([attempts, runs, rounds].map((list) => list.sort()));
    const roundName = ({ score, durationMs }) => `${score} in ${Math.round(durationMs)}`;
    const expected = people.map((person) => {
      const own = (list) => list.filter((event) => event.person === person);
      const runs = own(ends).flatMap(({ ranked, replay }) => (ranked ? replay : []));
      return describe(
        own(starts).map(({ day }) => day),
        runs,
        own(ends).map(roundName),
      );
    });
    const rows = async (query) => (await sql(database, query)).map((row) => row.split('|'));
    async function stored() {
      const attempts = await rows('SELECT player, day, replay FROM attempts LEFT JOIN runs USING (ticket)');
      const players = await rows('SELECT id, state FROM players LEFT JOIN saves ON player = id');
      return players
        .map(([id, state]) => {
          const own = attempts.filter(([player]) => player === id);
          const rounds = JSON.parse(state || '{}').completedLevels ?? [];
          return describe(
            own.map(([, day]) => +day),
            own.flatMap(([, , replay]) => replay || []),
            rounds.map(roundName),
          );
        })
        .sort();
    }
    await wake();
    await eventually(async () => `${await stored()}` === `${expected.sort()}`).catch(() => {});
    assert.deepEqual(await stored(), expected.sort());
  });
