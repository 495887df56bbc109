// A page of another site, with the manual's three lines and nothing else of ours.
import { readFileSync } from 'node:fs';
import { ROOT } from '../../tooling/src/paths.ts';

export function threeLines(arcade: string, slug: string, edit = (lines: string): string => lines): string {
  const [, lines] = /```html\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/arcade-tag.md`, 'utf8'))!;
  const ours = lines!.replaceAll('https://arcade.example', arcade).replaceAll('monster-block', slug);
  const head = '<meta name="viewport" content="width=device-width"><title>Shop</title><link rel="icon" href="data:,">';
  return `<!doctype html><html lang="en">${head}<body marginwidth="0" marginheight="0">${edit(ours)}`;
}
