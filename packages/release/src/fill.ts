import { readFileSync } from 'node:fs';

/** Gives a file of `pages` with each `{name}` filled in. The values are our own, and go in as they are. */
export function fill(page: string, values: Record<string, string>): string {
  const text = readFileSync(new URL(`../pages/${page}`, import.meta.url), 'utf8');
  return text.replace(/\{(\w+)\}/g, (_, name: string) => values[name]!);
}
