// One visitor oversteps each limit again and again, while others play. The server has its default limits.
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { Client } from '../client.ts';
import { startArcade } from '../server.ts';
import { fillRooms } from './full-rooms.ts';

const ROOMS = 10;
const TIMES = 200;
const DEAF_SOCKETS = 20;

export async function limits(newDatabase: () => string): Promise<void> {
  // Behind a proxy, each visitor can be given an address of their own. The rooms' players share one, so it has room.
  const arcade = await startArcade(newDatabase(), { ARCADE_BEHIND_PROXY: 'true', ARCADE_REQUESTS: '10' });
  const rooms = await fillRooms(arcade, ROOMS);
  let visitors = 0;
  async function visitor(): Promise<Client> {
    const client = await Client.account(arcade.origin, `Visitor ${++visitors}`);
    client.headers['x-forwarded-for'] = `192.0.2.${visitors % 256}`;
    return client;
  }
  const owner = await visitor();
  const { room } = await owner.ask<{ room: string }>('POST', 'rooms');
  async function enter(client: Client): Promise<WebSocket> {
    const socket = client.socket(room).on('error', () => {});
    await once(socket, 'open');
    return socket;
  }

  const request = (body: string) => async (client: Client) =>
    (await client.send<{ reason: string }>('PUT', '/api/saves/monster-block', body)).body.reason;
  const message = (send: (socket: WebSocket) => void) => async (client: Client) => {
    const socket = await enter(client);
    send(socket);
    return `${(await once(socket, 'close'))[1]}`;
  };
  const oversteps: Record<string, (client: Client) => Promise<string>> = {
    'A 2 MB save': request('x'.repeat(2 << 20)),
    'A malformed save': request('['.repeat(100_000)),
    'Requests without a pause': async (client) => {
      for (;;) {
        const { status, body } = await client.send<{ reason: string }>('GET', '/api/nothing');
        if (status !== 404) return body.reason;
      }
    },
    'A 100 KB message': message((socket) => socket.send(Buffer.alloc(100_000))),
    'A malformed message': message((socket) => socket.send(Buffer.alloc(5))),
    'Messages without a pause': message((socket) => Array.from({ length: 1000 }, () => socket.send(Uint32Array.of(1)))),
  };

  console.log(`  ${ROOMS} rooms, undisturbed, in ${arcade.megabytes()} MB: ${await rooms.during(() => wait(5000))}`);
  const ticks = await rooms.during(async () => {
    for (const [name, overstep] of Object.entries(oversteps)) {
      const [reasons, times] = [new Set<string>(), [] as number[]];
      while (times.length < TIMES) {
        const [client, from] = [await visitor(), performance.now()];
        reasons.add((await overstep(client).catch((error: NodeJS.ErrnoException) => `${error.code}`)) || 'hung up');
        times.push(performance.now() - from);
      }
      const median = times.sort((a, b) => a - b)[TIMES / 2]!;
      console.log(`  ${name}: ${[...reasons].join(' or ')} after ${median.toFixed(1)} ms; ${arcade.megabytes()} MB`);
    }

    const [deaf, from] = [[] as WebSocket[], performance.now()];
    while (deaf.length < DEAF_SOCKETS) deaf.push(await enter(await visitor()));
    deaf.forEach((socket) => socket.pause());
    await owner.ask('POST', `rooms/${room}/orders`, { order: 'start' });
    type Summary = { people: { isHere: boolean }[] };
    while ((await owner.ask<Summary>('GET', `rooms/${room}`)).people.some(({ isHere }) => isHere)) await wait(200);
    const seconds = ((performance.now() - from) / 1000).toFixed(0);
    console.log(`  ${DEAF_SOCKETS} sockets that never read: closed after ${seconds} s; ${arcade.megabytes()} MB`);
    deaf.forEach((socket) => socket.terminate());
  });
  console.log(`  The rooms meanwhile: ${ticks}`);
  await rooms.close();
  await arcade.stop();
}
