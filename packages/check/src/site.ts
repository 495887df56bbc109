// The host page and the game's script, served from memory. Every other request is noted and refused.
import type { BrowserContext } from 'playwright-core';
import type { Inputs } from './contract.ts';
import { spyScript } from './page/spy.ts';

/** A secure context, which is never looked up. */
export const PAGE_URL = 'http://og-check.localhost/';
const GAME_PATH = '/game-under-check.js';
export const SECOND_COPY = `${GAME_PATH}?again`;

export type Loading = 'classic' | 'module';

export interface Layout {
  loading: Loading;
  /** If unknown, the page looks for it. */
  tag?: string;
  /** Set before the element is connected. */
  inputs?: Inputs;
  /** Whether the element is in the page before the script that defines it. */
  mountFirst?: boolean;
  bodyStyle?: string;
}

function pageOf({ loading, tag, inputs = {}, mountFirst, bodyStyle = '' }: Layout): string {
  const literal = (value: unknown): string => JSON.stringify(value)?.replaceAll('<', '\\u003c');
  const type = loading === 'module' ? 'type="module"' : '';
  const load = `<script data-host ${type} src="${GAME_PATH}"></script>`;
  const mount = `<script data-host ${type}>ogCheck.host.mount(${literal(tag)}, ${literal(inputs)})</script>`;
  return [
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>',
    `<link rel="icon" href="data:,"><body style="margin: 0; ${bodyStyle}">`,
    `<script data-host>${spyScript(GAME_PATH)}</script>`,
    mountFirst ? mount + load : load + mount,
  ].join('');
}

/** Each address is served once, so a game that fetches its own page or script is noted too. */
export async function serve(
  context: BrowserContext,
  script: Buffer,
  layout: Layout,
  onRefusal: (url: string) => void,
): Promise<void> {
  const game = { body: script, contentType: 'text/javascript; charset=utf-8' };
  const files = new Map<string, { body: string | Buffer; contentType: string }>([
    [PAGE_URL, { body: pageOf(layout), contentType: 'text/html; charset=utf-8' }],
    [new URL(GAME_PATH, PAGE_URL).href, game],
    [new URL(SECOND_COPY, PAGE_URL).href, game],
  ]);
  await context.route(/^https?:/, (route) => {
    const url = route.request().url();
    const file = files.get(url);
    if (files.delete(url)) return route.fulfill(file);
    onRefusal(url);
    return route.abort('aborted');
  });
}
