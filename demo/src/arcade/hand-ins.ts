// Hands in a ranked round. Until the server has answered, the round is kept in the browser, so a reload doesn't lose it.
import { load, store } from '../storage.ts';
import { ask, type Ranking, type Refusal, wait } from './api.ts';

/** A hand-in is tried for about as long as the server would still take it. */
const RETRY_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 30_000];

export type HandIn = [ticket: string, replay: string];

export function unanswered(): HandIn[] {
  try {
    return Object.entries(JSON.parse(load('hand-ins') ?? '{}'));
  } catch {
    return [];
  }
}

/** With no replay, the ticket is forgotten. */
function keep(ticket: string, replay?: string): void {
  store('hand-ins', JSON.stringify({ ...Object.fromEntries(unanswered()), [ticket]: replay }));
}

/** Rejects with the last refusal. */
export async function handIn([ticket, replay]: HandIn): Promise<Ranking> {
  keep(ticket, replay);
  for (let failures = 0; ; failures++) {
    try {
      const ranking = await ask<Ranking>('PUT', `attempts/${ticket}`, { replay });
      keep(ticket);
      return ranking;
    } catch (problem) {
      const { mayPass } = problem as Refusal;
      if (!mayPass) keep(ticket);
      if (!mayPass || failures === RETRY_MS.length) throw problem;
      await wait(RETRY_MS[failures]!);
    }
  }
}
