// The one thing that the site itself stores: each game's mode. Storage may be blocked or full.
import { find } from './dom.ts';

const key = (): string => `${find('[data-game]').localName.slice('og-'.length)}:mode`;

export function loadMode(): string | null {
  try {
    return localStorage.getItem(key());
  } catch {
    return null;
  }
}

export function storeMode(mode: string): void {
  try {
    localStorage.setItem(key(), mode);
  } catch {
    // It holds until the page is left.
  }
}
