// A signed-in visitor's token, from the host. It is never stored.
import type { Complain } from '../line/server.ts';

/** A JWT, or a function that gives a fresh one. With nothing, the visitor is a guest. */
export type Token = string | (() => string | null | undefined | Promise<string | null | undefined>);

/** A token is asked for again this long before it runs out. */
const MARGIN_MS = 30_000;
const PATIENCE_MS = 10_000;

export interface Pass {
  token: string;
  /** Whose it is, in letters that a storage key can have. */
  owner: string;
  expiresMs: number;
}

/** This proves nothing. It only says under whose name to keep things, even while the server can't be asked. */
function readPass(text: string): Pass {
  const token = text.trim().replace(/^Bearer\s+/i, '');
  const [, middle = ''] = token.split('.');
  const payload = atob(middle.replaceAll('-', '+').replaceAll('_', '/'));
  // An account's id may be too long for a float.
  const { iss = '', sub, exp } = JSON.parse(payload.replace(/("sub"\s*:\s*)(-?\d+)/, '$1"$2"'));
  if (!sub) throw Error('It has no sub');
  return { token, owner: `account-${encodeURIComponent(`${iss} ${sub}`)}`, expiresMs: exp * 1000 };
}

export class Account {
  /** The last that the host gave. It stays while the host's function fails, since its owner is still there. */
  pass?: Pass;
  readonly #source: Token;
  readonly #complain: Complain;
  readonly #changed: () => void;
  #asking?: Promise<Pass | undefined>;
  #isStale = true;

  constructor(source: Token, complain: Complain, changed: () => void) {
    [this.#source, this.#complain, this.#changed] = [source, complain, changed];
  }

  /** The server has refused the last, or someone else may have signed in since. */
  doubt(): void {
    this.#isStale = true;
  }

  async fresh(): Promise<Pass | undefined> {
    if (!this.#isStale && this.pass && Date.now() < this.pass.expiresMs - MARGIN_MS) return this.pass;
    return (this.#asking ??= this.#ask().finally(() => (this.#asking = undefined)));
  }

  async #ask(): Promise<Pass | undefined> {
    const [source, owner] = [this.#source, this.pass?.owner];
    let [cure, timer]: [string?, ReturnType<typeof setTimeout>?] = [];
    try {
      const late = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE_MS, 'It gave no answer')));
      const text = typeof source === 'function' ? await Promise.race([source(), late]) : source;
      cure = "token must be a JWT with a sub, such as an OpenID provider's ID token.";
      this.pass = text ? readPass(text) : undefined;
      this.#isStale = false;
    } catch (problem) {
      this.#complain('bad-token', cure ?? `The token function must resolve to a JWT. ${problem}`);
    }
    clearTimeout(timer);
    if (this.pass?.owner !== owner) this.#changed();
    return this.pass;
  }
}
