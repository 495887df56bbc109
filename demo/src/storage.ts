// The site's localStorage. Where it is blocked or full, the game plays on and forgets.
import { find } from './dom.ts';

type Name = 'state' | 'unreadable-state' | 'mode' | 'hand-ins';

/** Each game has keys of its own. */
const keyOf = (name: Name): string => `${find('[data-game]').localName.slice('og-'.length)}:${name}`;

export function load(name: Name): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function store(name: Name, value: string): void {
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    // The game still holds its progress for as long as the page is open.
  }
}

/** Hears what the site's other tabs store. */
export function watchStored(name: Name, changed: (value: string) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (key === keyOf(name) && newValue !== null) changed(newValue);
  });
}
