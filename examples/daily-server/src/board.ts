import { dailySeed } from 'game-monster-block';
import { verify } from 'game-monster-block/verify';
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';

/** For getting ready, pauses and the network. */
const SLACK_MS = 60_000;
const TICKET_MS = 600_000;
const LONGEST_REPLAY = 65_536;

export function createBoard(now = Date.now, rankedEdition = 'grand'): Server {
  const tickets = new Map<string, { name: string; block: number; issued: number }>();
  const rows = new Map<string, { name: string; block: number; score: number; replay: string }>();

  async function handIn(id: string, replay: string): Promise<object> {
    const ticket = tickets.get(id);
    if (!ticket) return { refused: 'no-ticket' };
    tickets.delete(id);
    const tookMs = now() - ticket.issued;
    const round = await verify(replay);
    if (!round.ok) return { refused: round.reason };
    const { mode, edition, block, score, playMs, fingerprint } = round;
    if (mode !== 'random' || edition !== rankedEdition || block !== ticket.block) return { refused: 'other-round' };
    if (round.outcome !== 'complete') return { refused: 'not-complete' };
    if (tookMs < playMs) return { refused: 'too-fast' };
    if (tookMs > playMs + SLACK_MS) return { refused: 'too-slow' };
    if (rows.has(fingerprint)) return { refused: 'copy' };
    rows.set(fingerprint, { name: ticket.name, block, score, replay });
    return { score };
  }

  async function answer(request: IncomingMessage): Promise<object> {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    const [route, block] = [`${request.method} ${pathname}`, dailySeed(new Date(now()))];
    if (route === 'GET /board') {
      const today = [...rows.values()].filter((row) => row.block === block);
      return today.sort((a, b) => b.score - a.score).slice(0, 10);
    }
    if (route === 'POST /attempt') {
      const ticket = randomUUID();
      tickets.set(ticket, { name: (searchParams.get('name') ?? '').slice(0, 40), block, issued: now() });
      setTimeout(() => tickets.delete(ticket), TICKET_MS).unref();
      return { ticket, seed: block };
    }
    if (route !== 'POST /score') return { refused: 'no-such-route' };
    if (Number(request.headers['content-length'] ?? Infinity) > LONGEST_REPLAY) return { refused: 'too-long' };
    return handIn(searchParams.get('ticket') ?? '', await text(request));
  }

  return createServer(async (request, response) => {
    const body = await answer(request).catch(() => ({ refused: 'bad-request' }));
    response.writeHead('refused' in body ? 400 : 200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
}
