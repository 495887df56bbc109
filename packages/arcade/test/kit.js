// What the arcade's tests share. Every reply that any of them gets is held to the OpenAPI file.
import Ajv from 'ajv/dist/2020.js';
import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { parse } from 'yaml';
import { ROOT } from '../../tooling/src/paths.ts';
import { Client } from '../src/client.ts';
import { KINDS } from '../src/databases.ts';
import { distinctRounds, DUEL } from '../src/rounds.ts';
import { ADMIN_TOKEN, startArcade } from '../src/server.ts';
import { staffMember } from '../src/staff.ts';

export const API = parse(readFileSync(`${ROOT}rust/arcade/openapi.yaml`, 'utf8'));
const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(API, 'api');

export function assertFits(pointer, value) {
  const validate = ajv.getSchema(`api${pointer}`);
  assert.ok(validate(value), `${JSON.stringify(value)} is no ${pointer}: ${ajv.errorsText(validate.errors)}`);
}

Client.overhear = (method, address, { status, body }) => {
  const [path, verb] = [address.split('?')[0], method.toLowerCase()];
  if (!/^\/(api\/|healthz)/.test(path) || /openapi/.test(path) || verb === 'options') return;
  if (status === 200 && path.endsWith('.csv')) return;
  const route = Object.keys(API.paths).find((route) => RegExp(`^${route.replace(/{\w+}/g, '[^/]+')}$`).test(path));
  const own = `#/paths/${encodeURIComponent(`${route}`.replaceAll('/', '~1'))}/${verb}/responses/200`;
  const response =
    status === 200 ? (API.paths[route][verb].responses[200].$ref ?? own) : '#/components/responses/Refusal';
  assertFits(`${response}/content/application~1json/schema`, body);
};

const started = {};
after(async () => {
  await Promise.all(Object.values(started).map(async (databases) => (await databases).close()));
  // A test whose clean-up fails may leave a proxy running, which would keep its file from ever ending.
  setTimeout(() => process.exit(1), 30_000).unref();
});

export const databasesOf = (kind) => (started[kind] ??= KINDS[kind]());

export async function newDatabase(kind = 'SQLite') {
  return (await databasesOf(kind)).create();
}

/** An arcade that lasts as long as the test. It must log no warning or error, but those that `logs` matches. */
export async function arcadeFor(t, database, { logs, ...settings } = {}) {
  const arcade = await startArcade(database ?? (await newDatabase()), settings);
  t.after(async () => {
    await arcade.stop();
    const lines = arcade.log().split('\n');
    assert.deepEqual(
      lines.filter((line) => /ERROR|WARN|panicked/.test(line) && !logs?.test(line)),
      [],
    );
  });
  const visitor = (headers, line) => new Client(arcade.origin, { ...headers }, line);
  async function guest(name, headers, line) {
    const client = visitor(headers, line);
    await client.ask('PUT', 'me', { name });
    return client;
  }
  /** Waits for a line of the log, and gives all that match. */
  async function logged(pattern) {
    await eventually(() => pattern.test(arcade.log()));
    return arcade
      .log()
      .split('\n')
      .filter((line) => pattern.test(line));
  }
  return { ...arcade, visitor, guest, logged, staff: (name) => staffMember(arcade, name) };
}

/** Runs a test on an empty database of each kind. */
export function onBoth(name, body) {
  for (const kind in KINDS) test(`${name} (${kind})`, async (t) => body(t, await newDatabase(kind), kind));
}

export const BOARD = 'daily/monster-block';
export const SAVE = 'saves/monster-block';
export const stateOf = (more) => ({ version: 1, gameId: 'game-monster-block', ...more });
export const attempt = (client, board = BOARD) => client.ask('POST', `${board}/attempts`);
export const handIn = (client, { ticket }, { replay }) => client.ask('PUT', `attempts/${ticket}`, { replay });
export const assertTurnedAway = (client, { ticket }, replay, status, reason) =>
  assertRefused(client, 'PUT', `attempts/${ticket}`, { replay }, status, reason);

/** Whole rounds of today's board, from the best down. */
export async function todaysRounds(arcade, count, game = 'monster-block') {
  const { seed } = await attempt(await arcade.guest('Scout'), `daily/${game}`);
  const byScore = new Map((await distinctRounds(game, seed, 2 * count)).map((round) => [round.score, round]));
  return [...byScore.values()].sort((a, b) => b.score - a.score).slice(0, count);
}

/** Takes an attempt, and hands the round in. */
export const rank = async (client, round, board) => handIn(client, await attempt(client, board), round);

/** Asks until the answer is truthy, and gives it. */
export async function eventually(question) {
  for (let tries = 0; tries < (process.env.SERVER_BINARY ? 200 : 600); tries++) {
    const answer = await question();
    if (answer) return answer;
    await wait(100);
  }
  assert.fail(`It never came: ${question}`);
}

/** Gives the refusal's message. */
export async function assertRefused(client, method, path, content, status, reason) {
  const reply = await client.send(method, `/api/${path}`, content);
  assert.deepEqual([reply.status, reply.body.reason], [status, reason], JSON.stringify(reply.body));
  return reply.body.message;
}

/** Joins a room. `next` skips messages until one passes its test: a summary as an object, or the element's as words. */
export async function enter(client, room, protocols, options) {
  const socket = client.socket(room, protocols, options);
  const messages = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, `${reason}`])));
  await once(socket, 'open');
  async function next(isWanted) {
    for (;;) {
      const { value } = await Promise.race([messages.next(), closed.then((why) => assert.fail(`Closed: ${why}`))]);
      const [data, isBinary] = value;
      const message = isBinary ? new Uint32Array(Uint8Array.from(data).buffer) : JSON.parse(data);
      if (!isBinary) assertFits('#/components/schemas/Room', message);
      if (isWanted(message)) return message;
    }
  }
  return { socket, next, closed };
}

/** Starts a match that the second of two guests soon wins, and gives a promise of its end. */
export async function startDuel(guests) {
  const { room } = await guests[0].ask('POST', 'rooms');
  const lines = [];
  for (const guest of guests) {
    lines.push(await enter(guest, room));
    await lines.at(-1).next(({ people }) => people?.some(({ isYou }) => isYou));
  }
  const admin = new Client(guests[0].origin, { authorization: `Bearer ${ADMIN_TOKEN}` });
  await admin.ask('POST', `admin/rooms/${room}/orders`, { order: 'next-turn', hunters: [0], effects: [] });
  await admin.ask('POST', `admin/rooms/${room}/orders`, { order: 'start', rules: DUEL });
  await lines[0].next(({ isPlaying }) => isPlaying);
  return {
    ended: lines[0]
      .next(({ isPlaying }) => isPlaying === false)
      .then(() => lines.forEach(({ socket }) => socket.close())),
  };
}
