// The site's localStorage. Where it is blocked or full, the game plays on and forgets.

type Name = 'state' | 'unreadable-state' | 'mode';

const keyOf = (name: Name): string => `monster-block:${name}`;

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
