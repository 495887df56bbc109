// What the browser keeps for the page. A browser that refuses to keep anything loses it only on a reload.
import { BASE } from '../line/api.ts';

/** Two arcades may share an origin. */
const PREFIX = `og-admin:${new URL(BASE).pathname}:`;

type Shelf = 'localStorage' | 'sessionStorage';

export function recall<Value>(name: string, shelf: Shelf = 'localStorage'): Value | undefined {
  try {
    return JSON.parse(window[shelf].getItem(PREFIX + name)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. */
export function keep(name: string, value: unknown, shelf: Shelf = 'localStorage'): void {
  try {
    if (value === undefined) window[shelf].removeItem(PREFIX + name);
    else window[shelf].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The page has its own copy.
  }
}

/** Whoever uses this browser next mustn't find them. */
export function forgetDrafts(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(`${PREFIX}draft`)) localStorage.removeItem(key);
  } catch {
    // Then none was kept.
  }
}
