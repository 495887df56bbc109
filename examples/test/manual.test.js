// The listings in docs/frameworks.md are the files that apps.test.js plays.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const MANUAL = new URL('../../docs/frameworks.md', import.meta.url);

/** Every block of code but the shell's, with the files that the paragraph before it links to. */
const listings = [...readFileSync(MANUAL, 'utf8').matchAll(/((?:^.+\n)+)\n```(\w*)\n([^]*?)^```$/gm)]
  .filter(([, , language]) => language !== 'sh')
  .map(([, lead, , code]) => ({ code, paths: [...lead.matchAll(/\]\((.+?)\)/g)].map(([, path]) => path) }));

test('each listing is exactly the files that it names', () => {
  for (const { code, paths } of listings) {
    assert.ok(paths.length, `This listing names no file:\n${code}`);
    for (const path of paths) assert.equal(code, readFileSync(new URL(path, MANUAL), 'utf8'));
  }
});

// daily-server.test.js checks the server's, which is in docs/replays.md.
test('each app has a listing', () => {
  const examples = readdirSync(new URL('..', import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['test', 'daily-server'].includes(entry.name))
    .map(({ name }) => name);
  const listed = new Set(listings.flatMap(({ paths }) => paths.map((path) => path.split('/')[2])));
  assert.deepEqual([...listed].sort(), examples.sort());
});
