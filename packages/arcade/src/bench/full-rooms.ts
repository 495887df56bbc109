// Keeps rooms full and playing, and tells how their ticks arrive. The players are `rust/arcade/examples/load`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as wait } from 'node:timers/promises';
import { loadBinary } from '../binary.ts';
import { Client, tokenFor } from '../client.ts';
import { ADMIN_TOKEN, type Arcade } from '../server.ts';

const SEATS = 10;
const SETTLING_MS = 3000;

interface Report {
  beats: number;
  onTime: number;
  p99Ms: number;
  mostBytes: number;
  closed: number;
}

export interface FullRooms {
  /** Describes the ticks that arrive while the work is done. */
  during(work: () => Promise<unknown>): Promise<string>;
  close(): Promise<unknown>;
}

export async function fillRooms({ origin }: Arcade, count: number): Promise<FullRooms> {
  const rooms: { id: string; tokens: string[] }[] = [];
  for (let room = 0; room < count; room++) {
    const names = Array.from({ length: SEATS }, (_, seat) => `Player ${room}.${seat}`);
    const { room: id } = await (await Client.account(origin, names[0]!)).ask<{ room: string }>('POST', 'rooms');
    rooms.push({ id, tokens: await Promise.all(names.map((name) => tokenFor(name))) });
  }
  const load = spawn(await loadBinary(), [new URL(origin).port], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(load.stdout)[Symbol.asyncIterator]();
  const ask = async (line = ''): Promise<Report> => {
    load.stdin.write(`${line}\n`);
    return JSON.parse((await lines.next()).value);
  };
  await ask(JSON.stringify(rooms));

  const admin = new Client(origin, { authorization: `Bearer ${ADMIN_TOKEN}` });
  let isOpen = true;
  // Each room in turn. One whose match is under way refuses.
  const startEach = async (): Promise<void> => {
    for (const { id } of rooms) {
      await admin.send('POST', `/api/admin/rooms/${id}/orders`, { order: 'start' });
      await wait(1000 / count + Math.random() * 20);
    }
  };
  await startEach();
  const restarting = (async () => {
    while (isOpen) await startEach();
  })();
  await wait(SETTLING_MS);

  return {
    async during(work) {
      await ask();
      const from = performance.now();
      await work();
      const seconds = (performance.now() - from) / 1000;
      const { beats, onTime, p99Ms, mostBytes, closed } = await ask();
      return (
        `${(onTime * 100).toFixed(2)}% of ${Math.round(beats / seconds)} beats a second within 10 ms, 99% within ` +
        `${p99Ms.toFixed(1)} ms; at most ${Math.round(mostBytes / seconds)} B/s to a client; ${closed} dropped`
      );
    },
    async close() {
      isOpen = false;
      await restarting;
      load.stdin.end();
      return once(load, 'exit');
    },
  };
}
