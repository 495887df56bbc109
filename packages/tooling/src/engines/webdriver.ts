// As much of WebDriver as the check needs, over plain HTTP.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../serve.ts';
import type { Engine } from './browsers.ts';

const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy. */
export async function waitFor<Answer>(
  what: string,
  ask: () => Promise<Answer>,
  patienceMs = PATIENCE_MS,
): Promise<NonNullable<Answer>> {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw Error(`Waited ${patienceMs / 1000} s for ${what}`);
}

async function request<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw Error(`${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  readonly version: string;
  readonly #url: string;

  constructor(url: string, version: string) {
    this.#url = url;
    this.version = version;
  }

  post<Value>(command: string, body: object): Promise<Value> {
    return request('POST', `${this.#url}/${command}`, body);
  }

  /** Runs a function in the page, and waits for any promise that it gives. */
  evaluate<Result, Args extends unknown[]>(script: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    return this.post('execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  async keys(actions: { type: 'keyDown' | 'keyUp'; value: string }[]): Promise<void> {
    // WebKit's driver remembers one held character for each keyboard, so each key has a keyboard of its own.
    const keyboards = actions.map((action) => ({ type: 'key', id: `key ${action.value}`, actions: [action] }));
    if (actions.length) await this.post('actions', { actions: keyboards });
  }

  async click(x: number, y: number): Promise<void> {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** A PNG of the whole viewport. WebKit's driver leaves the top off a screenshot of one element. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from(await request<string>('GET', `${this.#url}/screenshot`), 'base64');
  }
}

/** Starts a driver and its browser, and ends both when `use` is done. */
export async function withBrowser<Result>(
  { driver, capabilities }: Engine,
  env: NodeJS.ProcessEnv,
  use: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  // WebKit's driver can't choose a free port by itself.
  const { origin, close } = await serve(() => {});
  close();
  const child = spawn(driver, [`--port=${new URL(origin).port}`], { env, stdio: 'ignore', detached: true });
  const stop = (): void => void (child.exitCode === null && process.kill(-child.pid!, 'SIGKILL'));
  process.once('exit', stop);
  try {
    await waitFor(driver, () => request('GET', `${origin}/status`).catch(() => undefined));
    const session = await request<{ sessionId: string; capabilities: { browserVersion: string } }>(
      'POST',
      `${origin}/session`,
      { capabilities: { alwaysMatch: capabilities } },
    );
    const url = `${origin}/session/${session.sessionId}`;
    try {
      return await use(new Browser(url, session.capabilities.browserVersion));
    } finally {
      // A browser that has crashed can't be asked to quit, and that mustn't hide the first error.
      await request('DELETE', url).catch(() => undefined);
    }
  } finally {
    process.off('exit', stop);
    stop();
  }
}
