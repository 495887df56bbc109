// Runs test files, two at a time, and ends with the slowest files and tests.
import { relative } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { ROOT } from './paths.ts';

const SHOWN = 10;
const LONGEST_MS = 1_200_000;

/** Says whether all passed. */
export async function runTests(paths: string[]): Promise<boolean> {
  const [files, tests] = [new Map<string, number>(), new Map<string, number>()];
  let isGreen = true;
  // `forceExit` would end a file between two of its imports, and so drop the later one's tests without a word.
  const events = run({ files: paths.map((path) => ROOT + path), concurrency: 2, timeout: LONGEST_MS });
  events.on('test:fail', () => (isGreen = false));
  events.on('test:complete', ({ name, nesting, details }) => {
    // A file is a test too, named by its path. What every game runs is added up.
    const [list, key] = name.startsWith(ROOT) ? [files, relative(ROOT, name)] : [tests, name];
    if (!nesting) list.set(key, (list.get(key) ?? 0) + details.duration_ms);
  });
  for await (const text of events.compose(new spec())) process.stdout.write(text as string);

  for (const [title, list] of Object.entries({ files, tests })) {
    console.log(`\nThe slowest ${title}:`);
    for (const [name, ms] of [...list].sort((a, b) => b[1] - a[1]).slice(0, SHOWN))
      console.log(`${(ms / 1000).toFixed(0).padStart(5)} s  ${name}`);
  }
  return isGreen;
}
