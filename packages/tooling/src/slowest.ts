// A reporter for Node's test runner, which ends a run with its slowest files and tests.
import { relative } from 'node:path';
import type { TestEvent } from 'node:test/reporters';
import { ROOT } from './paths.ts';

const SHOWN = 10;

export default async function* slowest(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
  const [files, tests] = [new Map<string, number>(), new Map<string, number>()];
  for await (const { type, data } of events) {
    if (type !== 'test:complete' || data.nesting) continue;
    // A file is a test too, named by its path.
    const list = data.name.endsWith('.test.js') ? files : tests;
    const name = list === files ? relative(ROOT, data.name) : data.name;
    list.set(name, (list.get(name) ?? 0) + data.details.duration_ms);
  }
  for (const [title, list] of Object.entries({ files, tests })) {
    yield `\nThe slowest ${title}:\n`;
    for (const [name, ms] of [...list].sort((a, b) => b[1] - a[1]).slice(0, SHOWN))
      yield `${(ms / 1000).toFixed(0).padStart(5)} s  ${name}\n`;
  }
}
