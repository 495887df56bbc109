// The arcade's routes, as the site uses them. `rust/arcade/openapi.yaml` describes them all.

export interface Player {
  name: string;
  isGuest: boolean;
}

export interface Me {
  player: Player | null;
}

export interface Row {
  place: number;
  name: string;
  score: number;
  run: string;
  isYou: boolean;
}

export interface Board {
  day: number;
  players: number;
  attemptsLeft: number;
  top: Row[];
  you: Row | null;
}

export interface Ticket {
  ticket: string;
  day: number;
  seed: number;
  edition: string;
  attemptsLeft: number;
}

export interface Ranking {
  best: number;
  place: number;
  players: number;
}

export interface Summary {
  room: string;
  owner: string;
  isOwnerHere: boolean;
  isYours: boolean;
  isPlaying: boolean;
  rules: Record<string, unknown>;
  people: { name: string; seat: number | null; isHere: boolean; isYou: boolean }[];
}

export const STATISTICS = ['wins', 'knockouts', 'timesPicked', 'matches', 'turnsSurvived'] as const;
export type Statistic = (typeof STATISTICS)[number];
type Tables = Record<
  Statistic,
  { yours: number; top: { place: number; name: string; count: number; isYou: boolean }[] }
>;

export interface Leaders {
  season: string;
  inSeason: Tables;
  total: Tables;
}

const PATIENCE_MS = 20_000;
/** A browser lets a request outlive its page only if it is small. */
const KEEPALIVE_CHARACTERS = 16_000;

/** Its `reason` is the server's, or `offline` if no answer of the server's came. */
export class Refusal extends Error {
  constructor(readonly reason: string) {
    super(reason);
  }

  /** The same request may well be taken in a moment. */
  get mayPass(): boolean {
    return ['offline', 'busy', 'too-many', 'timed-out'].includes(this.reason);
  }
}

/** With a `key`, asking again gives the first answer again. */
export async function ask<Answer>(
  method: 'GET' | 'POST' | 'PUT',
  path: string,
  content?: object,
  key?: string,
): Promise<Answer> {
  const body = content && JSON.stringify(content);
  let response, answer;
  try {
    const keepalive = !!body && body.length < KEEPALIVE_CHARACTERS;
    const headers = {
      // This and the referrer show that the page is the arcade's own, where a proxy has hidden its address.
      'x-requested-with': 'arcade',
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
    };
    response = await fetch(`api/${path}`, {
      method,
      body,
      headers,
      keepalive,
      referrerPolicy: 'same-origin',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Refusal('offline');
  }
  if (!response.ok) throw new Refusal(answer?.reason ?? 'offline');
  return answer;
}

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
