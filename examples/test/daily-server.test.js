// The daily board, given recorded rounds of its day over HTTP.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { plainRound } from '../../packages/arcade/src/rounds.ts';
import { createBoard } from '../daily-server/src/board.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const FIXTURES = JSON.parse(read('rust/monster-block/verify/tests/fixtures.json'));
const { keyboard, stick, mouse, abandoned } = FIXTURES;

async function open(t, edition) {
  const clock = { now: Date.parse('2026-12-25T12:00Z') };
  const server = createBoard(() => clock.now, edition).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const ask = async (path, options) =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`, options)).json();
  const post = (path, body) => ask(path, { method: 'POST', body });
  const play = async (name, { replay }, tookMs = 50_000) => {
    const { ticket } = await post(`/attempt?name=${name}`);
    clock.now += tookMs;
    return post(`/score?ticket=${ticket}`, replay);
  };
  return { clock, post, play, board: () => ask('/board') };
}

test('docs/replays.md lists the server as it is', () => {
  assert.ok(read('docs/replays.md').includes(`\`\`\`ts\n${read('examples/daily-server/src/board.ts')}\`\`\``));
});

test('it ranks the scores that the replays give, until the day turns', async (t) => {
  const { clock, play, board } = await open(t, 'classic');
  const rows = [];
  for (const [name, { replay, result }] of Object.entries({ keyboard, stick, mouse })) {
    assert.deepEqual(await play(name, { replay }), { score: result.score });
    rows.push({ name, block: 20261225, score: result.score, replay });
  }
  assert.deepEqual(
    await board(),
    rows.sort((a, b) => b.score - a.score),
  );
  clock.now += 86_400_000;
  assert.deepEqual([await board(), await play('late', keyboard)], [[], { refused: 'other-round' }]);
});

test('by default it ranks the edition that a daily page deals', async (t) => {
  const { clock, play } = await open(t);
  assert.deepEqual(await play('ann', keyboard), { refused: 'other-round' });
  const grand = FIXTURES['grand, 20270101, by keyboard'];
  clock.now = Date.parse('2027-01-01T12:00Z');
  assert.deepEqual(await play('ann', grand), { score: grand.result.score });
});

test('it turns away all else, and says why', async (t) => {
  const { post, play, board } = await open(t, 'classic');
  await play('ann', keyboard);
  const copy = FIXTURES['the same keys as another monster'];
  assert.notEqual(copy.replay, keyboard.replay);
  for (const [refused, ...round] of [
    ['copy', keyboard],
    ['copy', copy],
    ['too-fast', stick, stick.result.playMs - 2001],
    ['not-complete', abandoned],
    ['other-round', FIXTURES['a level, won']],
    ['malformed', { replay: '{"score":99999}' }],
    ['malformed', { replay: stick.replay.slice(0, -9) }],
    ['too-long', { replay: 'A'.repeat(70_000) }],
  ]) {
    assert.deepEqual(await play('bob', ...round), { refused });
  }

  assert.deepEqual(await post('/score?ticket=nosuch', stick.replay), { refused: 'no-ticket' });
  const { ticket } = await post('/attempt');
  for (const junk of 'abcde') assert.deepEqual(await post(`/score?ticket=${ticket}`, junk), { refused: 'malformed' });
  assert.deepEqual(await post(`/score?ticket=${ticket}`, 'f'), { refused: 'too-many' });
  assert.equal((await board()).length, 1);
});

test('a round counts however long it took, until an hour after its day', async (t) => {
  const { clock, post, play } = await open(t, 'classic');
  assert.deepEqual(await play('ann', keyboard, 4 * 60_000), { score: keyboard.result.score });
  const [hers, his] = [await post('/attempt'), await post('/attempt')];
  clock.now = Date.parse('2026-12-26T00:59:59Z');
  assert.deepEqual(await post(`/score?ticket=${hers.ticket}`, stick.replay), { score: stick.result.score });
  clock.now += 1000;
  assert.deepEqual(await post(`/score?ticket=${his.ticket}`, mouse.replay), { refused: 'closed' });
  assert.deepEqual(await post(`/score?ticket=${hers.ticket}`, stick.replay), { score: stick.result.score });
});

test('a round can be sent again, after the clock has stepped back or as a mail client wraps it, and counts once', async (t) => {
  const { clock, post, board } = await open(t, 'classic');
  const { ticket } = await post('/attempt');
  const send = (replay) => post(`/score?ticket=${ticket}`, replay);
  clock.now += stick.result.playMs - 10_000;
  for (let tries = 0; tries < 10; tries++) assert.deepEqual(await send(stick.replay), { refused: 'too-fast' });
  clock.now += 10_000;
  for (const replay of [`${stick.replay.replace(/.{72}/g, '$&\r\n')}\n`, stick.replay])
    assert.deepEqual(await send(replay), { score: stick.result.score });
  assert.deepEqual(await send(mouse.replay), { refused: 'used-ticket' });
  assert.deepEqual(
    (await board()).map(({ replay }) => replay),
    [stick.replay],
  );
});

test('two people who each hold one way and the claw are both ranked', async (t) => {
  const { play, board } = await open(t);
  const round = await plainRound('monster-block', 20261225);
  for (const name of ['ann', 'bob']) assert.deepEqual(await play(name, round), { score: round.score });
  assert.equal((await board()).length, 2);
});
