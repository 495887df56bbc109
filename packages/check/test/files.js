// The tiny game, and changed copies of it in a folder that goes when the tests end.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TINY = fileURLToPath(new URL('tiny/og-tiny.js', import.meta.url));
export const TINY_DRIVER = fileURLToPath(new URL('tiny/driver.js', import.meta.url));
export const FOLDER = mkdtempSync(join(tmpdir(), 'og-check-'));
process.on('exit', () => rmSync(FOLDER, { recursive: true }));

let count = 0;

export function fileOf(text) {
  const file = join(FOLDER, `${count++}.mjs`);
  writeFileSync(file, text);
  return file;
}

/** The tiny game, with each pair's first text replaced by its second. */
export function mutant(...changes) {
  let source = readFileSync(TINY, 'utf8');
  for (const [old, replacement] of changes) {
    assert.ok(source.includes(old), `The tiny game has no ${old}`);
    source = source.replace(old, () => replacement);
  }
  return fileOf(source);
}

const after = (anchor) => (code) => [anchor, `${anchor} ${code};`];
export const onLoad = after("const gameId = 'game-tiny';");
export const onMount = after('connectedCallback() {');
export const onRound = after('save.totalPlayMs += durationMs;');
export const onStart = after("this.#emit('level-start', { level, startedAt: now });");
export const atTop = (code) => ['(() => {', `${code}; (() => {`];
