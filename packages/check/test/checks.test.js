// A good game passes, and every check can fail.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, test } from 'node:test';
import { CHECKS } from '../src/checks/index.ts';
import { checkGame, formatReport } from '../src/index.ts';
import { mutant, TINY } from './files.js';
import { AT_REST, IN_PLAY } from './mutations.js';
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

function assertOnlyFailure(report, id, reason) {
  const failures = report.checks.filter(({ status }) => status === 'failed');
  assert.deepEqual(
    failures.map(({ id }) => id),
    [id],
    formatReport(report),
  );
  assert.match(failures[0].reason, reason);
}

describe('og-check', { concurrency: 2 }, () => {
  test('passes the tiny game in full', async () => {
    const report = await checkGame(TINY, { driver });
    assert.deepEqual([report.tag, report.passed], ['og-tiny', CHECKS.length], formatReport(report));
  });

  test('has a mutation for every check', () => {
    assert.deepEqual(new Set([...AT_REST, ...IN_PLAY].map(([id]) => id)), new Set(CHECKS.map(({ id }) => id)));
  });

  for (const [mutations, options] of [
    [AT_REST, {}],
    [IN_PLAY, { driver }],
  ]) {
    for (const [id, flaw, reason, ...changes] of mutations) {
      test(`fails ${id} for ${flaw}`, async () => {
        assertOnlyFailure(await checkGame(mutant(...changes), { ...options, only: [id] }), id, reason);
      });
    }
  }

  test('picks the game out from its helper elements', async () => {
    const helper = (tag) => `customElements.define('${tag}', class extends HTMLElement {});`;
    const game = mutant(['class Tiny', `${helper('og-first')} class Tiny`], ['Tiny);', `Tiny); ${helper('og-last')}`]);
    assert.equal((await checkGame(game, { only: ['start'] })).tag, 'og-tiny');
  });

  test('on a driver’s clock, passes a game that gets ready in a frame, and whose last frame ends itself', async () => {
    const game = mutant(
      ["setTimeout(() => this.#emit('ready'))", "requestAnimationFrame(() => this.#emit('ready'))"],
      ['const draw = () =>', 'const draw = () => this.isConnected &&'],
      ['cancelAnimationFrame(this.#frame);', ''],
    );
    const report = await checkGame(game, { driver: withClock, only: ['removal', 'globals'] });
    assert.equal(report.passed, 4, formatReport(report));
  });

  test('on a driver’s clock, still finds frames that go on', async () => {
    const game = mutant(['cancelAnimationFrame(this.#frame);', '']);
    assertOnlyFailure(await checkGame(game, { driver: withClock, only: ['removal'] }), 'removal', /animation frame/);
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
    const report = await checkGame(game, { only: ['requests'] });
    for (const path of ['fetch', 'image', 'socket', 'beacon', 'worker'])
      assertOnlyFailure(report, 'requests', RegExp(`${host}/${path}`));
    assert.equal(connections, 0);
  });
});
