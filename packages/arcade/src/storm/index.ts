// Mixes faults into ordinary traffic, and then looks for all that was acknowledged. A seed fixes the faults and their
// order, though not the very moment in a request at which each lands.
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from '../client.ts';
import { freePort } from '../daemons.ts';
import type { Databases } from '../databases.ts';
import { fillDisk } from '../faults.ts';
import { distinctRounds, type Ticket } from '../rounds.ts';
import { startArcade } from '../server.ts';
import { lock, sql } from '../sql.ts';
import { ATTEMPTS, Traffic } from './traffic.ts';

export const FAULTS = ['kill', 'full disk', 'lock', 'restart'] as const;
export type Fault = (typeof FAULTS)[number];

const ROUNDS_A_FAULT = 40;
const TABLES = ['saves', 'attempts', 'runs', 'bests', 'bands', 'counts', 'players', 'leagues', 'members'];

export interface Survival {
  writes: Traffic['writes'];
  retries: number;
  /** What was lost, or kept twice. */
  problems: string[];
}

export async function survive(databases: Databases, faults: readonly Fault[], seed: number): Promise<Survival> {
  const dice = (state: number) => (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const [random, database] = [dice(seed * 7919), databases.create()];
  // The day must not turn, so it is about noon.
  const zone = `Etc/GMT${new Date().getUTCHours() < 12 ? '' : '+'}${new Date().getUTCHours() - 12}`;
  const settings = { PORT: `${await freePort()}`, ARCADE_ATTEMPTS: `${ATTEMPTS}`, ARCADE_ZONE: zone };
  let arcade = await startArcade(database, settings);
  const scout = await Client.account(arcade.origin, 'scout');
  const { seed: days } = await scout.ask<Ticket>('POST', 'daily/monster-block/attempts');
  const rounds = await distinctRounds('monster-block', days, faults.length * ROUNDS_A_FAULT);
  const traffic = new Traffic(arcade.origin, rounds, dice(seed));

  const strike: Record<Fault, () => Promise<unknown>> = {
    async kill() {
      await arcade.stop('SIGKILL');
      const [written] = await sql(database, "SELECT COALESCE(MAX(amount), 0) FROM counts WHERE statistic = 'matches'");
      // Only the last match can still be waiting for the database.
      traffic.doubtfulMatches += +(+written! < traffic.writes.matches - traffic.doubtfulMatches);
      arcade = await startArcade(database, settings);
    },
    // Sometimes a write is cut short in the middle.
    'full disk': () => lasting(fillDisk(databases, arcade.pid, Math.floor(random() ** 4 * 2 ** 20))),
    lock: async () => lasting(await lock(database, TABLES[Math.floor(random() * TABLES.length)]!)),
    async restart() {
      const { server } = databases;
      await (server?.stop(random() < 0.5 ? 'SIGINT' : 'SIGQUIT') ?? arcade.stop());
      // SQLite is a part of the arcade.
      await lasting(async () => (server ? server.start() : (arcade = await startArcade(database, settings))));
    },
  };
  const lasting = (mend: () => Promise<unknown>): Promise<unknown> => wait(200 + random() * 800).then(mend);
  const count = (): number => Object.values(traffic.writes).reduce((sum, writes) => sum + writes);

  const work = Promise.all([
    traffic.keepDuelling(),
    ...[1, 2].flatMap(() => [traffic.keepSaving(), traffic.keepPlaying()]),
  ]);
  /** It throws if the traffic fails meanwhile. */
  async function until(isDone: () => boolean): Promise<void> {
    for (let waits = 0; !isDone(); waits++) {
      if (waits > 6000) throw Error('The arcade hasn’t recovered');
      await Promise.race([wait(5), work]);
    }
  }
  try {
    const shuffled = faults.map((fault) => ({ fault, order: random() })).sort((a, b) => a.order - b.order);
    for (const [struck, { fault }] of shuffled.entries()) {
      const [writes, matches] = [count() + 10 + random() * 40, traffic.writes.matches];
      // A match outlasts the time between faults, so now and then one is let finish, and the fault follows its end.
      await until(() => count() > writes && (struck % 6 > 0 || traffic.writes.matches > matches));
      await strike[fault]();
    }
    const writes = count() + 20;
    await until(() => count() > writes);
    traffic.isOver = true;
    await work;
    // A clean stop waits for the last match's counts, and throws away whatever isn't committed.
    await arcade.stop();
    arcade = await startArcade(database, settings);

    const problems = await traffic.audit();
    const [stored] = await sql(
      database,
      'SELECT (SELECT COUNT(*) - 1 FROM attempts), (SELECT COUNT(*) FROM runs), (SELECT COUNT(*) FROM leagues)',
    );
    const told = `${traffic.writes.tickets}|${traffic.writes.handIns}|${traffic.writes.leagues}`;
    if (stored !== told) problems.push(`Attempts, runs and leagues: ${stored}, and not ${told}`);
    return { writes: traffic.writes, retries: traffic.retries, problems };
  } catch (cause) {
    throw Error(`${cause}\n${arcade.log()}`, { cause });
  } finally {
    traffic.isOver = traffic.isAbandoned = true;
    await arcade.stop();
  }
}
