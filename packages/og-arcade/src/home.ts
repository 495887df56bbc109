// Where the tag's script came from.

/** The folder of a classic script. A module can't tell where it came from, and a bundler's is its site's own. */
const HOME = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src?.replace(/[^/]*([?#].*)?$/, '');

export function findHome(): string | undefined {
  const script = document.querySelector<HTMLScriptElement>('script[src*="og-arcade.js"]');
  return HOME || script?.src.replace(/og-arcade\.js.*/, '');
}
