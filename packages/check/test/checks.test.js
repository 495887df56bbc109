// A good game passes, and every check can fail.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, describe, test } from 'node:test';
import { CHECKS } from '../src/checks/index.ts';
import { checkGame, formatReport, launchOffline } from '../src/index.ts';
import { mutant, TINY } from './files.js';
import {
  AT_REST,
  IN_PLAY,
  NEVER_READS_STATE,
  ONE_FAULT,
  ONE_FAULT_AT_REST,
  TAKES_ONLY_THE_LEVEL,
  UNUSUAL,
} from './mutations.js';
import * as driver from './tiny/driver.js';

/** A clock that moves only when it is told to. */
const STOPPED_CLOCK = `{
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.tick = (ms) => {
    now += ms;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
}`;
const withClock = { ...driver, initScript: STOPPED_CLOCK, advance: ({ page }, ms) => page.evaluate(`tick(${ms})`) };

const browser = await launchOffline();
after(() => browser.close());
const check = (script, options) => checkGame(script, { browser, ...options });
const resultOf = (report, id) => report.checks.find((result) => result.id === id);

/** Exactly these checks failed, each for its reason. */
function assertFailures(report, reasons) {
  const failures = report.checks.filter(({ status }) => status === 'failed');
  assert.deepEqual(new Set(failures.map(({ id }) => id)), new Set(Object.keys(reasons)), formatReport(report));
  for (const { id, reason } of failures) assert.match(reason, reasons[id]);
}

describe('og-check', { concurrency: 3 }, () => {
  for (const [name, script] of [
    ['the tiny game', TINY],
    ['a game in levels mode, with a plain state and a board that comes with its round,', mutant(...UNUSUAL)],
  ]) {
    test(`passes ${name} in full`, async () => {
      const report = await check(script, { driver });
      const whole = report.checks.filter(({ status, unchecked }) => status === 'passed' && !unchecked);
      assert.deepEqual([report.tag, whole.length], ['og-tiny', CHECKS.length], formatReport(report));
    });
  }

  for (const [games, options, isWhole] of [
    [ONE_FAULT, { driver }, true],
    [ONE_FAULT_AT_REST, {}, true],
    [AT_REST, {}],
    [IN_PLAY, { driver }],
  ]) {
    for (const batch of games) {
      const faults = batch.map(([id, flaw]) => `${id} for ${flaw}`).join('; ');
      test(`fails ${faults}${isWhole ? '; and nothing else' : ''}`, async () => {
        const game = mutant(...new Set(batch.flatMap(([, , , ...changes]) => changes)));
        const report = await check(game, { ...options, only: isWhole ? undefined : batch.map(([id]) => id) });
        assertFailures(report, Object.fromEntries(batch.map(([id, , reason]) => [id, reason])));
      });
    }
  }

  test('never says ok to a state that is never read, and puts what follows down to that', async () => {
    const [game, only] = [mutant(...NEVER_READS_STATE), ['late-state', 'resume']];
    const { status, reason } = resultOf(await check(game, { only }), 'late-state');
    assert.deepEqual([status, /no --driver/.test(reason)], ['skipped', true]);
    const report = await check(game, { only, driver });
    assertFailures(report, { 'late-state': /the level played is 1/ });
    assert.match(resultOf(report, 'resume').reason, /^Not checked: .* until late-state passes/);
  });

  test('wants all of a save to be taken, and doesn’t count that again for reading it back', async () => {
    const report = await check(mutant(TAKES_ONLY_THE_LEVEL), { only: ['late-state', 'read-back'], driver });
    assertFailures(report, { 'late-state': /a round played: for level 1, state.completedLevels is \[\]/ });
    assert.match(resultOf(report, 'read-back').unchecked, /until late-state/);
  });

  test('lists what it didn’t see as unchecked', async () => {
    const game = mutant(
      ['outline-color: var(--og-accent)', '/* --og-accent */'],
      ['part="board"', ''],
      ['this.seed ??= undefined;', ''],
    );
    const report = await check(game, { only: ['defaults', 'theming', 'parts'] });
    assert.match(resultOf(report, 'defaults').unchecked, /seed/);
    assert.match(resultOf(report, 'theming').unchecked, /^Not checked: --og-accent, which/);
    assert.match(resultOf(report, 'parts').unchecked, /first screen: the board part\. .* no --driver/);
  });

  test('has a mutation for every check', () => {
    assert.deepEqual(
      new Set([...AT_REST, ...IN_PLAY, ...ONE_FAULT, ...ONE_FAULT_AT_REST].flat().map(([id]) => id)),
      new Set(CHECKS.map(({ id }) => id)),
    );
  });

  test('picks the game out from its helper elements', async () => {
    const helper = (tag) => `customElements.define('${tag}', class extends HTMLElement {});`;
    const game = mutant(['class Tiny', `${helper('og-first')} class Tiny`], ['Tiny);', `Tiny); ${helper('og-last')}`]);
    assert.equal((await check(game, { only: ['start'] })).tag, 'og-tiny');
  });

  test('on a driver’s clock, passes a game that gets ready in a frame, and whose last frame ends itself', async () => {
    const game = mutant(
      ["setTimeout(() => this.#emit('ready'))", "requestAnimationFrame(() => this.#emit('ready'))"],
      ['const draw = () =>', 'const draw = () => this.isConnected &&'],
      ['cancelAnimationFrame(this.#frame);', ''],
    );
    const report = await check(game, { driver: withClock, only: ['removal', 'globals'] });
    assert.equal(report.passed, 4, formatReport(report));
  });

  test('on a driver’s clock, still finds frames that go on', async () => {
    const game = mutant(['cancelAnimationFrame(this.#frame);', '']);
    assertFailures(await check(game, { driver: withClock, only: ['removal'] }), { removal: /animation frame/ });
  });

  test('notes a game’s requests, and sends none', async (t) => {
    let connections = 0;
    const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
    t.after(() => server.close());
    await once(server, 'listening');
    const host = `127.0.0.1:${server.address().port}`;
    const readyWhenAllHaveFailed = `
      navigator.sendBeacon('http://${host}/beacon');
      const work = "fetch('http://${host}/worker').finally(() => postMessage(0))";
      Promise.allSettled([
        fetch('http://${host}/fetch'),
        Object.assign(new Image(), { src: 'http://${host}/image' }).decode(),
        new Promise((done) => (new WebSocket('ws://${host}/socket').onclose = done)),
        new Promise((done) => (new Worker(URL.createObjectURL(new Blob([work]))).onmessage = done)),
      ]).then(() => this.#emit('ready'))`;
    const game = mutant(["setTimeout(() => this.#emit('ready'))", readyWhenAllHaveFailed]);
    const report = await check(game, { only: ['requests'] });
    for (const path of ['fetch', 'image', 'socket', 'beacon', 'worker'])
      assertFailures(report, { requests: RegExp(`${host}/${path}`) });
    assert.equal(connections, 0);
  });
});
