// Asks the arcade that served the page.

/** The arcade's address, ending in a slash. The owner's page is one folder down from it. */
export const BASE = new URL(/\/draw\.html$/.test(location.pathname) ? './' : '../', location.href).href;

const PATIENCE_MS = 30_000;

/** Why the arcade said no, or `offline` or `busy` if it never answered. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly field?: string,
  ) {
    super(reason);
  }

  /** The same request may work later. */
  get mayPass(): boolean {
    return ['offline', 'busy', 'too-many', 'timed-out', 'fault', 'no-staff'].includes(this.reason);
  }
}

/** Anything but a refusal is a fault of the page's, and is thrown on. */
export function refusalOf(problem: unknown): Refusal {
  if (problem instanceof Refusal) return problem;
  throw problem;
}

/** Hears `lapsed` when a request finds that its member is signed out. */
export const line = new EventTarget();

/** Leaves out whatever has no value. */
export function withQuery(path: string, values: Record<string, string | number | null | undefined>): string {
  const [start, given] = path.split('?');
  const query = new URLSearchParams(given);
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, `${value}`);
  return `${start}?${query}`.replace(/\?$/, '');
}

export const addressOf = (path: string): string => `${BASE}api/${path}`;

/** `key` tells the arcade that a request is one that it may have had already. */
export async function ask<Answer>(method: string, path: string, body?: unknown, key?: string): Promise<Answer> {
  const headers = {
    'x-requested-with': 'arcade',
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(key && { 'idempotency-key': key }),
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(addressOf(path), { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new Refusal('offline');
  });
  // A proxy answers for an arcade that is down, and not in JSON.
  const answer = await response.json().catch(() => {
    throw new Refusal(response.status >= 500 ? 'busy' : 'offline');
  });
  if (response.ok) return answer as Answer;
  if (answer?.reason === 'no-staff') line.dispatchEvent(new Event('lapsed'));
  throw new Refusal(answer?.reason ?? 'busy', answer?.field);
}
