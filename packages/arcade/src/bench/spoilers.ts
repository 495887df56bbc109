// One visitor does their worst within the default limits, while another plays.
import { randomBytes } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from '../client.ts';
import { distinctRounds, longReplay, type Ticket } from '../rounds.ts';
import { DEFAULT_LIMITS, startArcade } from '../server.ts';

const ATTEMPTS = 'daily/monster-block/attempts';
const HAND_INS = 30;
const FLOOD = 110;
const JUNK_MS = 10_000;

export async function spoilers(newDatabase: () => string): Promise<void> {
  const arcade = await startArcade(newDatabase(), DEFAULT_LIMITS);
  let guests = 0;
  async function guest(localAddress: string): Promise<Client> {
    const client = new Client(arcade.origin, {}, { localAddress });
    await client.ask('PUT', 'me', { name: `Guest ${++guests}` });
    return client;
  }
  const { seed } = await (await guest('127.0.0.1')).ask<Ticket>('POST', ATTEMPTS);
  const rounds = await distinctRounds('monster-block', seed, 3 * HAND_INS);

  /** The median time of an honest hand-in, sent just after the spoiler's flood has been. */
  async function handInBeside(flood: (from: string) => Promise<() => Promise<unknown>>): Promise<number> {
    const times = [];
    while (times.length < HAND_INS) {
      const [honest, send] = [await guest('127.0.0.1'), await flood(`127.0.1.${times.length + 1}`)];
      const { ticket } = await honest.ask<Ticket>('POST', ATTEMPTS);
      const sent = send();
      await wait(20);
      const from = performance.now();
      await honest.ask('PUT', `attempts/${ticket}`, rounds.pop());
      times.push(performance.now() - from);
      await sent;
    }
    return times.sort((a, b) => a - b)[HAND_INS / 2]!;
  }
  const flood = (wrongness: number) => async (from: string) => {
    const spoiler = await guest(from);
    const { ticket, seed } = await spoiler.ask<Ticket>('POST', 'daily/crate-shift/attempts');
    const body = JSON.stringify({ replay: longReplay((seed ^ wrongness) >>> 0) });
    return () => Promise.all(Array.from({ length: FLOOD }, () => spoiler.send('PUT', `/api/attempts/${ticket}`, body)));
  };
  const alone = await handInBeside(async () => async () => {});
  for (const [wrongness, name] of ['its own', 'another'].entries()) {
    const ratio = ((await handInBeside(flood(wrongness))) / alone).toFixed(1);
    console.log(
      `  Beside ${FLOOD} ten-minute replays of ${name} seed, a hand-in takes ${ratio} times its ${alone.toFixed(1)} ms`,
    );
  }

  let [bytes, length] = [0, 1e6];
  for (const from = performance.now(); performance.now() - from < JUNK_MS && length > 100;) {
    const state = { gameId: 'game-monster-block', junk: randomBytes(length >> 1).toString('hex') };
    const spoiler = await guest('127.0.0.2').catch(() => undefined);
    if (!spoiler) break;
    if ((await spoiler.send('PUT', '/api/saves/monster-block', { version: 0, state })).status === 200) bytes += length;
    else length >>= 1;
  }
  console.log(`  One address's junk, in saves that shrink at each refusal: ${(bytes / 2 ** 20).toFixed(1)} MiB stored`);
  await arcade.stop();
}
