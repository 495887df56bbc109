// A hundred full rooms and a rush of hand-ins: each alone, and then both at once.
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from '../client.ts';
import { distinctRounds, type Played, type Ticket } from '../rounds.ts';
import { type Arcade, startArcade } from '../server.ts';
import { fillRooms } from './full-rooms.ts';

const ROOMS = 100;
const ROOMS_ALONE_MS = 30_000;
const HAND_INS = 3000;
const AT_ONCE = 32;
/** Beside the rooms they come at this rate, a little over the one to reach. */
const A_SECOND = 320;

type HandIn = () => Promise<unknown>;

async function prepare({ origin }: Arcade, rounds: Played[], prefix: string): Promise<HandIn[]> {
  const handIns: HandIn[] = [];
  for (const [place, { replay }] of rounds.entries()) {
    const client = await Client.account(origin, `${prefix} ${place}`);
    const { ticket } = await client.ask<Ticket>('POST', 'daily/monster-block/attempts');
    handIns.push(() => client.ask('PUT', `attempts/${ticket}`, { replay }));
  }
  return handIns;
}

/** Gives how many were taken a second. */
async function rush(handIns: HandIn[], most = Infinity): Promise<number> {
  const [queue, from] = [handIns.entries(), performance.now()];
  const work = async (): Promise<void> => {
    for (const [place, handIn] of queue) {
      const early = from + (place * 1000) / most - performance.now();
      if (early > 0) await wait(early);
      await handIn();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return Math.round((handIns.length * 1000) / (performance.now() - from));
}

export async function load(newDatabase: () => string): Promise<void> {
  const arcade = await startArcade(newDatabase());
  const { seed } = await (
    await Client.account(arcade.origin, 'Scout')
  ).ask<Ticket>('POST', 'daily/monster-block/attempts');
  const rounds = await distinctRounds('monster-block', seed, 2 * HAND_INS);
  const [alone, beside] = [
    await prepare(arcade, rounds.slice(0, HAND_INS), 'Early'),
    await prepare(arcade, rounds.slice(HAND_INS), 'Late'),
  ];
  console.log(`  Hand-ins alone: ${await rush(alone)} a second`);

  const rooms = await fillRooms(arcade, ROOMS);
  console.log(`  ${ROOMS} full rooms alone: ${await rooms.during(() => wait(ROOMS_ALONE_MS))}`);
  let rate = 0;
  const ticks = await rooms.during(async () => (rate = await rush(beside, A_SECOND)));
  console.log(`  Both, with ${rate} of ${A_SECOND} hand-ins a second taken: ${ticks}`);
  console.log(`  The server holds ${arcade.megabytes()} MB`);
  await rooms.close();
  await arcade.stop();
}
