// A step of the build is left out only while all its files are as it left them.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { sourcesOf, unlessFresh } from '../src/fresh.ts';
import { GAMES, ROOT } from '../src/paths.ts';

test('a step runs again after any change to what it reads or writes, and after it has failed', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'og-fresh-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const at = (path) => join(folder, path);
  const files = { stamp: at('work/stamp'), sources: [at('src'), at('lang')], outputs: [at('out')] };
  mkdirSync(at('src/deep'), { recursive: true });
  writeFileSync(at('src/deep/a'), 'one');
  async function runs(meanwhile) {
    let hasRun = false;
    await unlessFresh(files, () => {
      hasRun = true;
      writeFileSync(at('out'), 'built');
      meanwhile?.();
    });
    return hasRun;
  }

  for (const change of [
    () => {},
    () => writeFileSync(at('src/deep/a'), 'two'),
    () => renameSync(at('src/deep/a'), at('src/b')),
    () => writeFileSync(at('lang'), ''),
    () => writeFileSync(at('out'), 'half'),
    () => rmSync(at('out')),
  ]) {
    change();
    assert.deepEqual(
      [await runs(), await runs(), readFileSync(at('out'), 'utf8')],
      [true, false, 'built'],
      `${change}`,
    );
  }
  rmSync(at('lang'));
  await assert.rejects(runs(() => assert.fail()));
  assert.deepEqual([await runs(() => writeFileSync(at('src/b'), 'saved')), await runs()], [true, true]);
});

test('a game’s scripts are made of nothing but its sources and locked libraries', async () => {
  for (const game of GAMES) {
    const { metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: ['small', 'full'].map((script) => join(game.folder, `generated/${script}.ts`)),
      ...{ bundle: true, metafile: true, write: false, outdir: 'none', format: 'esm', external: ['lit'] },
    });
    const inputs = Object.keys(metafile.inputs).map((path) => join(ROOT, path));
    assert.deepEqual(
      inputs.filter((path) => !sourcesOf(game).some((source) => path.startsWith(source))),
      [],
    );
  }
});
