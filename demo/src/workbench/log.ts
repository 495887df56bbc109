// Lists the game's events as they come, newest first. They are only ever written as text.
import { find, type MonsterBlock, type MonsterBlockEventMap } from '../dom.ts';

const MAX_ENTRIES = 100;

const EVENTS: (keyof MonsterBlockEventMap)[] = [
  'og-ready',
  'og-level-start',
  'og-level-complete',
  'og-level-fail',
  'og-game-complete',
  'og-round-end',
  'og-phase',
  'og-state-change',
  'og-track',
  'og-export',
  'og-error',
];

export function logEvents(game: MonsterBlock): void {
  const log = find('#log');
  for (const type of EVENTS) {
    game.addEventListener(type, ({ detail }) => {
      const entry = document.createElement('li');
      entry.append(
        text('time', new Date().toTimeString().slice(0, 8)),
        text('b', type),
        text('code', describe(detail)),
      );
      log.prepend(entry);
      log.children[MAX_ENTRIES]?.remove();
    });
  }
  find('#clear').addEventListener('click', () => log.replaceChildren());
}

function text(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

/** Indented, so that the line has spaces to wrap at. */
function describe(detail: object): string {
  return JSON.stringify(
    detail,
    (_, value) => (value instanceof Blob ? `${value.type}, ${value.size} bytes` : value),
    1,
  );
}
