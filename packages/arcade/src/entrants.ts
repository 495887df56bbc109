// Made-up people who enter a contest and play its round, for the owner's page to show.
import { Client } from './client.ts';
import type { Ticket } from './rounds.ts';
import { scriptedFor } from './scripted.ts';
import { sql } from './sql.ts';

export interface Entrant {
  name: string;
  address: string;
  /** Their round is handed in so long after it began that it is flagged. */
  isSlow?: boolean;
}

const SLOW_MS = 20 * 60_000;

/** Each plays as the test bot does, but in a time of their own, and from an address of their own. */
export async function enterAll(origin: string, database: string, id: string, entrants: Entrant[]): Promise<Client[]> {
  type Read = { contest: { game: string; terms: string } };
  const { game, terms } = (await new Client(origin).ask<Read>('GET', `contests/${id}`)).contest;
  const [{ bot }, clients] = [await scriptedFor(game), [] as Client[]];
  for (const [nth, { name, address, isSlow }] of entrants.entries()) {
    const client = new Client(origin, {}, { localAddress: `127.0.0.${nth + 2}` });
    await client.ask('PUT', 'me', { name });
    await client.ask('PUT', `contests/${id}/entry`, { address, terms });
    const { ticket, seed } = await client.ask<Ticket>('POST', `daily/${game}/attempts`);
    if (isSlow)
      await sql(database, `UPDATE attempts SET issued_ms = issued_ms - ${SLOW_MS} WHERE ticket = '${ticket}'`);
    await client.ask('PUT', `attempts/${ticket}`, {
      replay: bot(seed, { waverMs: 100, person: nth }).replay,
    });
    clients.push(client);
  }
  return clients;
}
