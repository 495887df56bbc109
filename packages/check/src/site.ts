// The host page and the game's script, as files in memory.
import { type Inputs, PARTS } from './contract.ts';
import { spyScript } from './page/spy.ts';

/** A secure context, which is never looked up. */
export const PAGE_URL = 'http://og-check.localhost/';
const GAME_PATH = '/game-under-check.js';
export const GAME_URL = new URL(GAME_PATH, PAGE_URL).href;
export const SECOND_COPY = `${GAME_URL}?again`;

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
  /** What the page has before the element. Each node needs `data-host`. */
  above?: string;
}

function pageOf({ loading, tag, inputs = {}, mountFirst, bodyStyle = '', above = '' }: Layout): string {
  const literal = (value: unknown): string => JSON.stringify(value)?.replaceAll('<', '\\u003c');
  const type = loading === 'module' ? 'type="module"' : '';
  const load = `<script data-host ${type} src="${GAME_PATH}"></script>`;
  const mount = `<script data-host ${type}>ogCheck.host.mount(${literal(tag)}, ${literal(inputs)})</script>`;
  const marks = PARTS.map((part) => `::part(${part}) { --og-check-${part}: yes }`).join('');
  return [
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>',
    `<link rel="icon" href="data:,"><style>${marks}</style><body style="margin: 0; ${bodyStyle}">${above}`,
    `<script data-host>${spyScript(GAME_PATH)}</script>`,
    mountFirst ? mount + load : load + mount,
  ].join('');
}

export type Files = Map<string, { body: string | Buffer; contentType: string }>;

/** By address. */
export function filesOf(script: Buffer, layout: Layout): Files {
  const game = { body: script, contentType: 'text/javascript; charset=utf-8' };
  return new Map([
    [PAGE_URL, { body: pageOf(layout) as string | Buffer, contentType: 'text/html; charset=utf-8' }],
    [GAME_URL, game],
    [SECOND_COPY, game],
  ]);
}
