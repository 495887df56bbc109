// The page that every engine is given: the full script, the probe, and a host that can mount the game anew.
import { readFileSync } from 'node:fs';
import type { AnyGame } from '../drive/bot.ts';
import { probeScript } from '../drive/probe.ts';
import { FULL_BUNDLE, TAG } from '../paths.ts';
import { serve, type Server } from '../serve.ts';

/** The element's size. It stands in the page's top left corner. */
export const BOARD = { width: 900, height: 640 };

export interface Host {
  game: AnyGame;
  /** Uncaught errors, and anything that was written to the console. */
  problems: string[];
  /** Replaces the element with a new one that is given this save. */
  mount(state: string | null): void;
}

declare global {
  var host: Host;
}

function installHost(tag: string): void {
  const create = (): AnyGame => document.createElement(tag) as AnyGame;
  globalThis.host = {
    game: create(),
    problems: [],
    mount(state) {
      host.game = Object.assign(create(), { seed: 1, quality: 'high', state });
      document.body.replaceChildren(host.game);
    },
  };
  addEventListener('error', ({ message }) => host.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => host.problems.push(`${reason}`));
  document.addEventListener('og-error', (event) => host.problems.push((event as CustomEvent).detail.message));
  for (const level of ['log', 'warn', 'error'] as const) console[level] = (...parts) => host.problems.push(`${parts}`);
}

export function serveHost(): Promise<Server> {
  const script = readFileSync(FULL_BUNDLE);
  const page = `<!doctype html><html lang="en"><title>Host</title>
    <style>body { margin: 0 } ${TAG} { width: ${BOARD.width}px; height: ${BOARD.height}px }</style>
    <script>${probeScript()}; (${installHost})('${TAG}')</script><script src="/game.js"></script><body>`;
  return serve(({ url }, response) => {
    const [type, body] = url === '/game.js' ? ['text/javascript', script] : ['text/html; charset=utf-8', page];
    response.writeHead(200, { 'content-type': type }).end(body);
  });
}
