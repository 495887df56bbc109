// Hands in a ranked round. Until the server has answered, the round is kept in the browser, so a reload doesn't lose it.
import { load, store } from '../storage.ts';
import { ask, type Ranking, Refusal, wait } from './api.ts';

/** The last goes on until the server answers, which it does with `closed` at the latest. */
const RETRY_MS = [1000, 2000, 4000, 8000, 15_000];
/** These say nothing against the round: the server's clock has stepped back, or its owner has something to mend. */
const NOT_FINAL = ['too-fast', 'fault', 'bad-origin', 'no-player'];

export type HandIn = [ticket: string, replay: string];

export function unanswered(): HandIn[] {
  try {
    return Object.entries(JSON.parse(load('hand-ins') ?? '{}'));
  } catch {
    return [];
  }
}

/** With no replay, the ticket is forgotten. Says whether the browser took it. */
function keep(ticket: string, replay?: string): boolean {
  return store('hand-ins', JSON.stringify({ ...Object.fromEntries(unanswered()), [ticket]: replay }));
}

/** Calls `waits` each time that it must be sent again, with whether it would outlast a reload. Rejects with a refusal that is final. */
export async function handIn([ticket, replay]: HandIn, waits: (isKept: boolean) => void): Promise<Ranking> {
  const isKept = keep(ticket, replay);
  for (let failures = 0; ; failures++) {
    try {
      const ranking = await ask<Ranking>('PUT', `attempts/${ticket}`, { replay });
      keep(ticket);
      return ranking;
    } catch (problem) {
      const { mayPass, reason } = problem as Refusal;
      if (!mayPass && !NOT_FINAL.includes(reason)) {
        keep(ticket);
        // A room has the word too.
        throw reason === 'closed' ? new Refusal('board-closed') : problem;
      }
      waits(isKept);
      await wait(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]!);
    }
  }
}
