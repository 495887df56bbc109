// Lists the game's events as they come, newest first. They are only ever written as text.
import { find } from '../dom.ts';
import { create } from './create.ts';

const MAX_ENTRIES = 100;

export function logEvents(game: HTMLElement, types: string[]): void {
  const log = find('#log');
  for (const type of types) {
    game.addEventListener(type, (event) => {
      const time = create('time', {}, new Date().toTimeString().slice(0, 8));
      // Indented, so that the line has spaces to wrap at.
      const detail = create('code', {}, JSON.stringify((event as CustomEvent).detail, summarise, 1));
      log.prepend(create('li', {}, time, create('b', {}, type), detail));
      log.children[MAX_ENTRIES]?.remove();
    });
  }
  find('#clear').addEventListener('click', () => log.replaceChildren());
}

/** JSON has no form for binary data. */
function summarise(_key: string, value: unknown): unknown {
  if (value instanceof Blob) return `${value.type}, ${value.size} bytes`;
  const isBinary = value instanceof ArrayBuffer || ArrayBuffer.isView(value);
  return isBinary ? `${value.constructor.name}, ${value.byteLength} bytes` : value;
}
