// The tag's part of localStorage. What that won't take, since it is blocked or full, is held for as long as the page lasts.
// Tabs can't lock it, so no two of them write different things to one key, saves apart.

export const PREFIX = 'og-arcade:';

const unkept = new Map<string, string>();
const changes = new EventTarget();

function attempt<Answer>(action: (storage: Storage) => Answer): Answer | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** Each copy of it: the one in storage, which another tab may have written, and then any that wouldn't go there. */
export function copiesOf(key: string): string[] {
  return [attempt((storage) => storage.getItem(PREFIX + key)), unkept.get(key)].filter((text) => text != null);
}

export function read<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(copiesOf(key).at(-1)!);
  } catch {
    return undefined;
  }
}

/** Says whether it will outlast the page. With `mayStore` false, what is in storage is left as it is. */
export function writeText(key: string, text: string, mayStore = true): boolean {
  const isNews = copiesOf(key).at(-1) !== text;
  const isStored = mayStore && !!attempt((storage) => (storage.setItem(PREFIX + key, text), true));
  if (isStored) unkept.delete(key);
  else unkept.set(key, text);
  if (isNews) changes.dispatchEvent(new CustomEvent('change', { detail: key }));
  return isStored;
}

export function write(key: string, value: unknown, mayStore?: boolean): boolean {
  return writeText(key, JSON.stringify(value), mayStore);
}

export function isKept(key: string): boolean {
  return !unkept.has(key);
}

/** It stores nothing. */
export function isBlocked(): boolean {
  return attempt((storage) => storage.length) === undefined;
}

/** For more than a first round adds to a save. */
export function hasRoom(): boolean {
  const key = `${PREFIX}trial`;
  return !!attempt((storage) => (storage.setItem(key, ' '.repeat(1000)), storage.removeItem(key), true));
}

export function keysUnder(start: string): string[] {
  const stored = (attempt(Object.keys) ?? []).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...stored, ...unkept.keys()])].filter((key) => key.startsWith(start));
}

export function removeUnder(start: string): void {
  for (const key of keysUnder(start)) {
    unkept.delete(key);
    attempt((storage) => storage.removeItem(PREFIX + key));
  }
}

/** Hears of changes, by this tab and by others. */
export function watchStorage(signal: AbortSignal, changed: (key: string) => unknown): void {
  changes.addEventListener('change', (event) => changed((event as CustomEvent<string>).detail), { signal });
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)), { signal });
}
