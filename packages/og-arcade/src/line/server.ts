// One arcade's routes, and what the host is told when they can't be used.

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** What is wrong, as `og-error` has it. The message has the cure. */
export interface Complaint {
  code: 'bad-server' | 'bad-origin' | 'bad-token' | 'bad-input' | 'save-refused';
  message: string;
}

export type Complain = (code: Complaint['code'], message: string) => void;

export interface Asking {
  content?: object;
  /** With one, asking again gives the first answer again. */
  key?: string;
  token?: string;
  /** With no token, it is from the player whose cookie the arcade's own pages have. Otherwise it is from nobody. */
  withCookie?: boolean;
}

const PATIENCE_MS = 20_000;
/** A browser lets a request outlive its page only if it is small. */
const KEEPALIVE_CHARACTERS = 16_000;
/** These say nothing against a request: the line is down, or the server's owner has something to mend. */
const PASSING = ['offline', 'busy', 'too-many', 'timed-out', 'fault', 'bad-origin', 'bad-token', 'erased'];

/** Its `reason` is the server's, or `offline` if no answer of the server's came. */
export class Refusal extends Error {
  /** The rooms' script has its own copy of this class. */
  static override [Symbol.hasInstance](problem: unknown): boolean {
    return typeof (problem as Refusal | undefined)?.mayPass === 'boolean';
  }

  constructor(
    readonly reason: string,
    message = reason,
  ) {
    super(message);
  }

  /** The same request may well be taken later. */
  get mayPass(): boolean {
    return PASSING.includes(this.reason);
  }
}

export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(6)), (part) => part.toString(36).padStart(7, '0')).join('');
}

export class Server {
  readonly #complain: Complain;
  /** It has answered once, so a failure is the line's, and nothing that the host can mend. */
  #hasAnswered = false;
  #isExamined = false;

  /** `url` ends in a slash. */
  constructor(
    readonly url: string,
    complain: Complain,
  ) {
    this.#complain = complain;
  }

  get isOwnOrigin(): boolean {
    return this.url.startsWith(`${location.origin}/`);
  }

  async ask<Answer>(method: Method, path: string, { content, key, token, withCookie }: Asking = {}): Promise<Answer> {
    const body = content && JSON.stringify(content);
    const who: Record<string, string> | '' | undefined = this.isOwnOrigin
      ? {
          // This and the referrer show that the page is the arcade's own, where a proxy has hidden its address.
          'x-requested-with': 'arcade',
          ...((token || !withCookie) && { 'x-arcade-token': token ?? 'none' }),
        }
      : token && { authorization: `Bearer ${token}` };
    let response, answer;
    try {
      response = await fetch(`${this.url}api/${path}`, {
        method,
        body,
        headers: {
          ...who,
          ...(body && { 'content-type': 'application/json' }),
          ...(key && { 'idempotency-key': key }),
        },
        keepalive: !!body && body.length < KEEPALIVE_CHARACTERS,
        cache: 'no-store',
        referrerPolicy: 'strict-origin',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      answer = await response.json();
    } catch {
      // Whatever answered, if anything did, was not the arcade.
    }
    if (!answer || !(response!.ok || answer.reason)) {
      void this.#examine();
      throw new Refusal('offline');
    }
    this.#hasAnswered = true;
    if (response!.ok) return answer;
    if (answer.reason === 'bad-origin') this.#refuseOrigin();
    if (answer.reason === 'bad-token') this.#complain('bad-token', answer.message);
    throw new Refusal(answer.reason, answer.message);
  }

  #refuseOrigin(): void {
    this.#complain(
      'bad-origin',
      this.isOwnOrigin
        ? `The arcade at ${this.url} takes its own page for another site's. Its proxy must pass the Host header on.`
        : `The arcade at ${this.url} doesn't allow this page. Add ${location.origin} to its ARCADE_ORIGINS.`,
    );
  }

  /** A browser hides why a request failed, but lets a page read the answer to the plainest one. */
  async #examine(): Promise<void> {
    if (this.#hasAnswered || this.#isExamined || !navigator.onLine) return;
    this.#isExamined = true;
    const asked = fetch(`${this.url}api/me`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const answer = await asked.then((response) => response.json()).catch(() => undefined);
    if (answer?.reason === 'bad-origin') this.#refuseOrigin();
    else if (!answer?.reason && answer?.player === undefined)
      this.#complain(
        'bad-server',
        `No arcade answers at ${this.url}. Check that it is running, that the server attribute is its address, with ` +
          "https on an https page, and that the page's Content-Security-Policy has it in connect-src.",
      );
  }
}
