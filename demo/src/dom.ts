// Finds the game and the page's other parts.
import type { GameElement } from '../../packages/core/src/element.ts';

export type * from '../../packages/game-monster-block/src/element.ts';

export type AnyGame = GameElement<unknown, unknown>;

export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw Error(`The page has no ${selector}`);
  return found;
}

export function findAll<Found extends Element = HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)];
}

/** Resolves as soon as the bundle has defined the element, which is before its first event. */
export async function findGame<Game extends HTMLElement = AnyGame>(selector = '[data-game]'): Promise<Game> {
  await customElements.whenDefined(find(selector).localName);
  return find<Game>(selector);
}

/** Slotted content has a size only while its screen is on show, which tells the page when that comes and goes. */
export function watchShown(slotted: HTMLElement, changed: (shown: boolean) => void): void {
  new ResizeObserver(() => changed(slotted.offsetWidth > 0)).observe(slotted);
}
