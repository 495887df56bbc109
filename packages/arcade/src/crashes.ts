// Kills a server again and again in the middle of writes, and then looks for all that it acknowledged.
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from './client.ts';
import { distinctRounds, type Ticket } from './rounds.ts';
import { startArcade } from './server.ts';

const WRITERS = 4;
const HAND_INS_A_LIFE = 30;

interface Save {
  version: number;
  state: { written: number } | null;
}

export interface Survival {
  saves: number;
  handIns: number;
  lost: number;
  /** The board's count of its rows is right, so no hand-in was half stored. */
  isWhole: boolean;
}

/** Only a dead server excuses a request. */
function untilKilled(work: Promise<unknown>): Promise<unknown> {
  return work.catch((error: NodeJS.ErrnoException) => /^E(CONN|PIPE)/.test(`${error.code}`) || Promise.reject(error));
}

export async function survive(database: string, kills: number): Promise<Survival> {
  let arcade = await startArcade(database);
  const account = (name: string): Promise<Client> => Client.account(arcade.origin, name);
  const { seed } = await (await account('scout')).ask<Ticket>('POST', 'daily/monster-block/attempts');
  const rounds = await distinctRounds('monster-block', seed, kills * HAND_INS_A_LIFE);
  const [versions, scores] = [Array<number>(WRITERS).fill(0), new Map<number, number>()];
  let [saves, tried, lost] = [0, 0, 0];

  async function writeSaves(writer: number): Promise<void> {
    const client = await account(`writer ${writer}`);
    let { version } = await client.ask<Save>('GET', 'saves/monster-block');
    for (;;) {
      const state = { gameId: 'game-monster-block', written: version + 1 };
      ({ version } = await client.ask<Save>('PUT', 'saves/monster-block', { version, state }));
      [versions[writer], saves] = [version, saves + 1];
    }
  }

  async function handIn(until: number): Promise<void> {
    while (tried < until) {
      const place = tried++;
      const client = await account(`runner ${place}`);
      const { ticket } = await client.ask<Ticket>('POST', 'daily/monster-block/attempts');
      scores.set(place, (await client.ask<{ score: number }>('PUT', `attempts/${ticket}`, rounds[place])).score);
    }
  }

  for (let life = 0; life < kills; life++) {
    const [until, before] = [tried + HAND_INS_A_LIFE, scores.size];
    const work = Promise.all(
      [...versions.map((_, writer) => writeSaves(writer)), handIn(until), handIn(until)].map(untilKilled),
    );
    // Some way into the hand-ins, however quick the machine is.
    while (scores.size < before + 2 + (life % 7)) await Promise.race([wait(1), work]);
    await wait(life % 5);
    await arcade.stop('SIGKILL');
    await work;
    arcade = await startArcade(database);
    for (const [writer, acknowledged] of versions.entries()) {
      const { version, state } = await (await account(`writer ${writer}`)).ask<Save>('GET', 'saves/monster-block');
      lost += +(version < acknowledged || (state?.written ?? 0) !== version);
    }
  }

  let [rows, players] = [0, 0];
  for (let place = 0; place < tried; place++) {
    type Board = { players: number; you: { score: number } | null };
    const board = await (await account(`runner ${place}`)).ask<Board>('GET', 'daily/monster-block');
    lost += +(scores.has(place) && board.you?.score !== scores.get(place));
    [rows, players] = [rows + +!!board.you, board.players];
  }
  await arcade.stop();
  return { saves, handIns: scores.size, lost, isWhole: rows === players };
}
