import { dailySeed } from 'game-monster-block';
import { verify } from 'game-monster-block/verify';
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';

const HOUR_MS = 3_600_000;
const EARLY_MS = 2000;
const LONGEST_BODY = 65_536;
const MOST_TRIES = 5;
/** A replay grows with its moves. Two people can well make the same few, so a shorter one is never taken for a copy. */
const TELLING_LENGTH = 100;
/** Below this, two people can also score alike with different moves. */
const TELLING_SCORE = 15_000;

interface Ticket {
  name: string;
  block: number;
  issued: number;
  tries: Set<string>;
  run?: { replay: string; score: number; fingerprint: string; moves: string; tookMs: number };
}

export function createBoard(now = Date.now, rankedEdition = 'grand'): Server {
  const tickets = new Map<string, Ticket>();

  async function handIn(id: string, replay: string): Promise<object> {
    const [ticket, arrived] = [tickets.get(id), now()];
    if (!ticket) return { refused: 'no-ticket' };
    // The same replay may come again, after a lost answer or too-fast, and costs no try.
    if (!ticket.tries.has(replay) && ticket.tries.size === MOST_TRIES) return { refused: 'too-many' };
    ticket.tries.add(replay);
    const round = await verify(replay);
    if (ticket.run) return ticket.run.replay === replay ? { score: ticket.run.score } : { refused: 'used-ticket' };
    // However long a round took, it counts until an hour after its day.
    if (dailySeed(new Date(arrived - HOUR_MS)) > ticket.block) return { refused: 'closed' };
    if (!round.ok) return { refused: round.reason };
    const { mode, edition, block, score, playMs, fingerprint } = round;
    if (mode !== 'random' || edition !== rankedEdition || block !== ticket.block) return { refused: 'other-round' };
    if (round.outcome !== 'complete') return { refused: 'not-complete' };
    const tookMs = arrived - ticket.issued;
    if (tookMs < playMs - EARLY_MS) return { refused: 'too-fast' };
    // The first moves follow the 18 characters of the setup.
    const moves = replay.slice(18, 48);
    const isTwin = ({ run }: Ticket): boolean =>
      run?.fingerprint === fingerprint && (run.moves === moves || score >= TELLING_SCORE);
    if (replay.length >= TELLING_LENGTH && [...tickets.values()].some(isTwin)) return { refused: 'copy' };
    ticket.run = { replay, score, fingerprint, moves, tookMs };
    return { score };
  }

  async function answer(request: IncomingMessage): Promise<object> {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    const [route, block] = [`${request.method} ${pathname}`, dailySeed(new Date(now()))];
    if (route === 'GET /board') {
      const today = [...tickets.values()].flatMap(({ name, block: day, run }) =>
        run && day === block ? { name, block, score: run.score, replay: run.replay } : [],
      );
      return today.sort((a, b) => b.score - a.score).slice(0, 10);
    }
    if (route === 'POST /attempt') {
      const ticket = randomUUID();
      tickets.set(ticket, {
        name: (searchParams.get('name') ?? '').slice(0, 40),
        block,
        issued: now(),
        tries: new Set(),
      });
      setTimeout(() => tickets.delete(ticket), 48 * HOUR_MS).unref();
      return { ticket, seed: block };
    }
    if (route !== 'POST /score') return { refused: 'no-such-route' };
    if (Number(request.headers['content-length'] ?? Infinity) > LONGEST_BODY) return { refused: 'too-long' };
    return handIn(searchParams.get('ticket') ?? '', (await text(request)).replace(/\s/g, ''));
  }

  return createServer(async (request, response) => {
    const body = await answer(request).catch(() => ({ refused: 'bad-request' }));
    response.writeHead('refused' in body ? 400 : 200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
}
