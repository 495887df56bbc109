// Finds the game and the page's other parts.
import type { MonsterBlock } from '../../packages/game-monster-block/src/index.ts';

export type * from '../../packages/game-monster-block/src/index.ts';

export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw Error(`The page has no ${selector}`);
  return found;
}

export function findAll<Found extends Element = HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)];
}

/** Resolves as soon as the bundle has defined the element, which is before its first event. */
export async function findGame(): Promise<MonsterBlock> {
  await customElements.whenDefined('og-monster-block');
  return find<MonsterBlock>('og-monster-block');
}

/** Slotted content has a size only while its screen is on show, which tells the page when that comes and goes. */
export function watchShown(slotted: HTMLElement, changed: (shown: boolean) => void): void {
  new ResizeObserver(() => changed(slotted.offsetWidth > 0)).observe(slotted);
}
