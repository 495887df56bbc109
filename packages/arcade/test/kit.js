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
import { startArcade } from '../src/server.ts';

export const API = parse(readFileSync(`${ROOT}rust/arcade/openapi.yaml`, 'utf8'));
const ajv = new Ajv({ strict: false }).addSchema(API, 'api');

export function assertFits(pointer, value) {
  const validate = ajv.getSchema(`api${pointer}`);
  assert.ok(validate(value), `${JSON.stringify(value)} is no ${pointer}: ${ajv.errorsText(validate.errors)}`);
}

Client.overhear = (method, address, { status, body }) => {
  const [path, verb] = [address.split('?')[0], method.toLowerCase()];
  if (!/^\/(api\/|healthz)/.test(path) || /openapi/.test(path) || verb === 'options') return;
  const route = Object.keys(API.paths).find((route) => RegExp(`^${route.replace(/{\w+}/, '[^/]+')}$`).test(path));
  const own = `#/paths/${encodeURIComponent(`${route}`.replaceAll('/', '~1'))}/${verb}/responses/200`;
  const response =
    status === 200 ? (API.paths[route][verb].responses[200].$ref ?? own) : '#/components/responses/Refusal';
  assertFits(`${response}/content/application~1json/schema`, body);
};

const started = {};
after(() => Promise.all(Object.values(started).map(async (databases) => (await databases).close())));

export async function newDatabase(kind = 'SQLite') {
  return (await (started[kind] ??= KINDS[kind]())).create();
}

/** An arcade that lasts as long as the test, and must log no error. */
export async function arcadeFor(t, database, settings) {
  const arcade = await startArcade(database ?? (await newDatabase()), settings);
  t.after(async () => {
    await arcade.stop();
    assert.doesNotMatch(arcade.log(), /ERROR|WARN|panicked/);
  });
  const visitor = (headers) => new Client(arcade.origin, { ...headers });
  async function guest(name, headers) {
    const client = visitor(headers);
    await client.ask('PUT', 'me', { name });
    return client;
  }
  return { ...arcade, visitor, guest };
}

/** Runs a test on an empty database of each kind. */
export function onBoth(name, body) {
  for (const kind in KINDS) test(`${name} (${kind})`, async (t) => body(t, await newDatabase(kind), kind));
}

/** Asks until the answer is truthy, and gives it. */
export async function eventually(question) {
  for (let tries = 0; tries < 600; tries++) {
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
