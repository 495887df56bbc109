// Runs test files, and ends with the slowest files and tests.
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Readable } from 'node:stream';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { ROOT } from './paths.ts';

const SHOWN = 10;
const LONGEST_MS = 1_200_000;
/** These start first, so that none is left to run alone at the end. */
const LONG = /\/(new-game|contract|checks)\.test\.js$/;

/** The arcade's tests that need no browser spend most of their time waiting for time-outs and restarts. */
const mostlyWaits = (path: string): boolean =>
  path.startsWith('packages/arcade/') && !/harness\.js|pages\.js/.test(readFileSync(ROOT + path, 'utf8'));

/** Whatever a test leaves in the temporary folder goes when the run ends. Some servers there run as another user. */
function useOwnTemporaryFolder(): void {
  const folder = (process.env.TMPDIR = mkdtempSync(join(tmpdir(), 'og-')));
  chmodSync(folder, 0o711);
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** Two files run at a time, and beside them one of those that mostly wait. Says whether all passed. */
export async function runTests(paths: string[]): Promise<boolean> {
  const [files, tests] = [new Map<string, number>(), new Map<string, number>()];
  let isGreen = true;
  useOwnTemporaryFolder();

  function report(lane: string[], concurrency: number): Readable {
    // `forceExit` would end a file between two of its imports, and so drop the later one's tests without a word.
    const events = run({ files: lane.map((path) => ROOT + path), concurrency, timeout: LONGEST_MS });
    events.on('test:fail', () => (isGreen = false));
    events.on('test:complete', ({ name, nesting, details }) => {
      // A file is a test too, named by its path. What every game runs is added up.
      const [list, key] = name.startsWith(ROOT) ? [files, relative(ROOT, name)] : [tests, name];
      if (!nesting) list.set(key, (list.get(key) ?? 0) + details.duration_ms);
    });
    return events.compose(new spec());
  }

  const waiting = paths.filter(mostlyWaits);
  const working = paths.filter((path) => !waiting.includes(path)).sort((a, b) => +LONG.test(b) - +LONG.test(a));
  const later = waiting.length ? text(report(waiting, working.length ? 1 : 2)) : '';
  if (working.length) for await (const line of report(working, 2)) process.stdout.write(line as string);
  process.stdout.write(await later);

  for (const [title, list] of Object.entries({ files, tests })) {
    console.log(`\nThe slowest ${title}:`);
    for (const [name, ms] of [...list].sort((a, b) => b[1] - a[1]).slice(0, SHOWN))
      console.log(`${(ms / 1000).toFixed(0).padStart(5)} s  ${name}`);
  }
  return isGreen;
}
