// Ordinary visitors, each of whom remembers what the server acknowledged, and can later say what it has lost or doubled.
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { Client, type Reply } from '../client.ts';
import { DUEL, type Played, type Ticket } from '../rounds.ts';
import { ADMIN_TOKEN } from '../server.ts';

const BOARD = 'daily/monster-block';
const SAVE = 'saves/monster-block';
export const ATTEMPTS = 3;
/** Guests are numbered from here, since the filter of names refuses 1488. */
const FIRST_GUEST = 2000;

interface Save {
  version: number;
  state: { marks: number[] } | null;
}

interface League {
  id: string;
  members: number;
}

interface Board {
  day: number;
  seed: number;
  players: number;
  attemptsLeft: number;
  you: { score: number; place: number } | null;
}

/** What one player has been told is kept. */
interface Memory {
  client: Client;
  name: string;
  tickets: number;
  scores: number[];
  leagues: string[];
}

export class Traffic {
  /** Each visitor finishes what they are doing, or else gives up on it. */
  isOver = false;
  isAbandoned = false;
  /** How many writes have been acknowledged. */
  readonly writes = {
    guests: 0,
    saves: 0,
    tickets: 0,
    handIns: 0,
    links: 0,
    leagues: 0,
    joins: 0,
    leaves: 0,
    matches: 0,
  };
  /** How many requests have had to be sent again. */
  retries = 0;
  /** Matches whose end was announced so shortly before a kill that they may not have been written yet. */
  doubtfulMatches = 0;
  readonly #players: Memory[] = [];
  readonly #savers: [Client, marks: number[]][] = [];
  #duellists: Client[] = [];
  /** The league that was made last. Its maker never leaves it. */
  #league?: string;
  #leagueTries = 0;

  constructor(
    readonly origin: string,
    readonly rounds: Played[],
    readonly random: () => number,
  ) {}

  /** Sends it until the server has given an answer that isn't "try again". A fault is no such answer, and throws. */
  async insist<Body>(client: Client, method: string, path: string, content?: unknown): Promise<Reply<Body>> {
    for (; ; this.retries++) {
      const reply = await client.send<Body>(method, `/api/${path}`, content).catch((error: NodeJS.ErrnoException) => {
        if (!/^E(CONN|PIPE)/.test(`${error.code}`)) throw error;
      });
      if (reply?.status === 500) throw Error(`${method} ${path}: ${JSON.stringify(reply.body)}`);
      if (reply && reply.status !== 503) return reply;
      if (this.isAbandoned) throw Error('The storm is over');
      await wait(20 + this.random() * 60);
    }
  }

  async ask<Body>(client: Client, method: string, path: string, content?: unknown): Promise<Body> {
    const { status, body } = await this.insist<Body>(client, method, path, content);
    if (status !== 200) throw Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  async #guest(): Promise<Memory> {
    const [client, name] = [new Client(this.origin), `Guest ${FIRST_GUEST + this.writes.guests++}`];
    await this.ask(client, 'PUT', 'me', { name });
    return { client, name, tickets: 0, scores: [], leagues: [] };
  }

  /** Two devices of one player, each of which adds its own marks to their save. */
  async keepSaving(): Promise<void> {
    const [{ client }, marks] = [await this.#guest(), [] as number[]];
    this.#savers.push([client, marks]);
    const device = async (mark: number): Promise<void> => {
      for (; !this.isOver; await wait(this.random() * 30)) {
        const { version, state } = await this.ask<Save>(client, 'GET', SAVE);
        const next = { gameId: 'game-monster-block', marks: [...(state?.marks ?? []), (mark += 2)] };
        const { status } = await this.insist(client, 'PUT', SAVE, { version, state: next });
        if (status === 200) this.writes.saves += +!!marks.push(mark);
      }
    };
    await Promise.all([device(0), device(1)]);
  }

  /** New guests play a round or two and try a league, and some then link the device to another guest who has. */
  async keepPlaying(): Promise<void> {
    while (!this.isOver && this.rounds.length > 8) {
      const phone = await this.#play(this.random() < 0.5 ? 1 : 2);
      this.#players.push(phone);
      if (this.random() < 0.3) await this.#link(await this.#play(1), phone);
      await wait(this.random() * 150);
    }
  }

  async #play(rounds: number): Promise<Memory> {
    const memory = await this.#guest();
    while (memory.tickets < rounds) {
      const asker = new Client(this.origin, { ...memory.client.headers, 'idempotency-key': `${memory.tickets++}` });
      const begun = this.random() < 0.5 ? await this.#begin(memory.client) : undefined;
      const { ticket } = await this.ask<Ticket>(asker, 'POST', `${BOARD}/attempts`, begun);
      this.writes.tickets++;
      const { score } = await this.ask<Played>(memory.client, 'PUT', `attempts/${ticket}`, this.rounds.pop());
      this.writes.handIns += +!!memory.scores.push(score);
    }
    await this.#tryLeague(memory);
    return memory;
  }

  /** A round that began a minute before its attempt is asked for. */
  async #begin(client: Client): Promise<object> {
    const { day, seed } = await this.ask<Board>(client, 'GET', BOARD);
    return { day, seed, agoMs: 60_000 };
  }

  /** Of four guests, one makes a league, two join it, and one joins it and leaves. */
  async #tryLeague({ client, leagues }: Memory): Promise<void> {
    const [id, turn] = [this.#league, this.#leagueTries++ % 4];
    if (!id || turn === 0) {
      const asker = new Client(this.origin, { ...client.headers, 'idempotency-key': 'league' });
      leagues.push((this.#league = (await this.ask<League>(asker, 'POST', 'leagues', { name: 'Friends' })).id));
      return void this.writes.leagues++;
    }
    await this.ask(client, 'PUT', `leagues/${id}/me`);
    this.writes.joins++;
    if (turn < 3) return void leagues.push(id);
    await this.ask(client, 'DELETE', `leagues/${id}/me`);
    this.writes.leaves++;
  }

  async #link(laptop: Memory, phone: Memory): Promise<void> {
    // A code whose answer was lost is spent, so they make another.
    for (let status = 0; status !== 200;) {
      const code = await this.ask(phone.client, 'POST', 'me/codes');
      ({ status } = await this.insist(laptop.client, 'POST', 'me/devices', code));
    }
    this.writes.links++;
    Object.assign(phone, { client: laptop.client, tickets: phone.tickets + laptop.tickets });
    phone.scores.push(...laptop.scores);
    phone.leagues = [...new Set([...phone.leagues, ...laptop.leagues])];
  }

  /** Two people play short matches, and open another room when theirs has gone. */
  async keepDuelling(): Promise<void> {
    // An owner's own rules wouldn't count.
    const admin = new Client(this.origin, { authorization: `Bearer ${ADMIN_TOKEN}` });
    const [owner] = (this.#duellists = [(await this.#guest()).client, (await this.#guest()).client]);
    while (!this.isOver) {
      const { room } = await this.ask<{ room: string }>(owner!, 'POST', 'rooms');
      const sockets = this.#duellists.map((client) => client.socket(room).on('error', () => {}));
      const dropped = Promise.race(sockets.map((socket) => new Promise((resolve) => socket.on('close', resolve))));
      let wasPlaying = false;
      const ended = new Promise<void>((resolve) =>
        sockets[0]!.on('message', (data, isBinary) => {
          if (isBinary) return;
          const { isPlaying } = JSON.parse(`${data}`) as { isPlaying: boolean };
          if (wasPlaying && !isPlaying) resolve(void this.writes.matches++);
          wasPlaying = isPlaying;
        }),
      );
      const play = async (): Promise<void> => {
        await Promise.all(sockets.map((socket) => once(socket, 'message')));
        const orders = [
          { order: 'next-turn', hunters: [0], effects: [] },
          { order: 'start', rules: DUEL },
        ];
        for (const order of orders) await this.insist(admin, 'POST', `admin/rooms/${room}/orders`, order);
        await ended;
      };
      await Promise.race([play().catch(() => {}), dropped]);
      sockets.forEach((socket) => socket.terminate());
    }
  }

  async matchesCounted(): Promise<number[]> {
    type Leaders = { total: { matches: { yours: number } } };
    const count = async (client: Client): Promise<number> =>
      (await this.ask<Leaders>(client, 'GET', 'leaders')).total.matches.yours;
    return Promise.all(this.#duellists.map(count));
  }

  /** Describes each thing that the server has otherwise than it said. */
  async audit(): Promise<string[]> {
    const problems: string[] = [];
    const compare = (what: string, found: unknown, told: unknown): unknown =>
      `${found}` === `${told}` || problems.push(`${what}: ${found}, and not ${told}`);
    for (const [client, marks] of this.#savers) {
      const { version, state } = await this.ask<Save>(client, 'GET', SAVE);
      const kept = state?.marks ?? [];
      compare(
        'The marks that a save lacks',
        marks.filter((mark) => !kept.includes(mark)),
        [],
      );
      compare('The writes of a save', [kept.length, new Set(kept).size], [version, version]);
    }
    const bests = this.#players.map(({ scores }) => Math.max(...scores));
    for (const [at, { client, name, tickets, leagues }] of this.#players.entries()) {
      const { player } = await this.ask<{ player: { name: string } | null }>(client, 'GET', 'me');
      const { you, players, attemptsLeft } = await this.ask<Board>(client, 'GET', BOARD);
      const place = 1 + bests.filter((best) => best > bests[at]!).length;
      const told = [name, bests[at], place, bests.length, ATTEMPTS - tickets];
      compare('A player', [player?.name, you?.score, you?.place, players, attemptsLeft], told);
      const kept = await this.ask<{ leagues: League[] }>(client, 'GET', 'leagues');
      compare(
        'A player’s leagues, with their members',
        kept.leagues.map(({ id, members }) => [id, members]).sort(),
        leagues.map((id) => [id, this.#players.filter((other) => other.leagues.includes(id)).length]).sort(),
      );
    }
    for (const count of await this.matchesCounted())
      compare(
        'Matches',
        count,
        Math.min(Math.max(count, this.writes.matches - this.doubtfulMatches), this.writes.matches),
      );
    return problems;
  }
}
