// The site's localStorage. It may be blocked or full.
import { find } from './dom.ts';

type Name = 'state' | 'unreadable-state' | 'mode' | 'hand-ins' | 'trial';

/** More than a first round adds to a save. */
const TRIAL_CHARACTERS = 1000;

/** Each game has keys of its own. */
const keyOf = (name: Name): string => `${find('[data-game]').localName.slice('og-'.length)}:${name}`;

export function load(name: Name): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Says whether it was stored. */
export function store(name: Name, value: string): boolean {
  try {
    localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

export function hasRoom(): boolean {
  const fits = store('trial', ' '.repeat(TRIAL_CHARACTERS));
  if (fits) localStorage.removeItem(keyOf('trial'));
  return fits;
}

/** Hears what the site's other tabs store. */
export function watchStored(name: Name, changed: (value: string) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (key === keyOf(name) && newValue !== null) changed(newValue);
  });
}
