// Each npm tarball, installed in a fresh project outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sirv from 'sirv';
import { SITE_GAMES } from '../../../../demo/tools/site.ts';
import { visitShop } from '../../../arcade/test/pages.js';
import { runIn } from '../../../tooling/src/install/outside.ts';
import { pinned } from '../../../tooling/src/install/project.ts';
import { FLAGSHIP } from '../../../tooling/src/paths.ts';
import { serve } from '../../../tooling/src/serve.ts';
import { VERSION } from '../../../tooling/src/version.ts';
import { assertPapers, scratch } from '../files.js';

const compilerOptions = {
  strict: true,
  noEmit: true,
  types: [],
  target: 'ES2022',
  module: 'ESNext',
  moduleResolution: 'Bundler',
  jsx: 'react-jsx',
};
const HEAD =
  '<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,"><script type="module" src="main.ts"></script>';

/** `exec` runs one of the project's own programs. */
function project(packages, others, files) {
  const folder = scratch();
  const tsconfig = JSON.stringify({ compilerOptions, vueCompilerOptions: { strictTemplates: true } });
  for (const [name, text] of Object.entries({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': tsconfig,
    ...files,
  }))
    writeFileSync(join(folder, name), text);
  const tarballs = packages.map((name) => join(process.env.RELEASE, `${name}-${VERSION}.tgz`));
  runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', ...tarballs, pinned('typescript'), ...others);
  return { folder, exec: (...words) => runIn(folder, 'npm', 'exec', '--no', '--', ...words) };
}

for (const { slug, tag, packageName, folder: source } of SITE_GAMES)
  test(`${packageName} and og-arcade: their types serve TypeScript, React and Vue, and their modules run`, async (t) => {
    const others = [pinned('vite'), '@types/react@19', 'vue@3', 'vue-tsc@3'];
    const { folder, exec } = project([packageName, 'og-arcade'], others, {
      'index.html': `${HEAD}<og-arcade server="none"><${tag}></${tag}></og-arcade>`,
      'main.ts': `import '${packageName}/full';
        import { OgArcade } from 'og-arcade';
        document.title = OgArcade.version;
        // @ts-expect-error It is an address.
        if (!document.title) document.createElement('og-arcade').server = 1;`,
      'host.tsx': `import type {} from '${packageName}/react';
        export const good = <${tag} muted onog-round-end={({ detail }) => detail.score.toFixed()} />;
        // @ts-expect-error It is only a reading.
        export const bad = <${tag} phase="home" />;`,
      'Host.vue': `<script setup lang="ts">import type {} from '${packageName}/vue';</script>
        <template>
          <${tag} :seed="1" @og-round-end="({ detail }) => detail.score.toFixed()" />
          <!-- @vue-expect-error -->
          <${tag} theme="sepia" />
        </template>`,
    });
    cpSync(join(source, 'test/consumers/dom.ts'), join(folder, 'dom.ts'));
    for (const name of [packageName, 'og-arcade']) assertPapers(join(folder, 'node_modules', name, 'dist'));
    assert.equal(exec('vue-tsc'), '');
    const verdict = `console.log((await (await import('${packageName}/verify')).verify('x')).reason)`;
    assert.equal(runIn(folder, process.execPath, '--input-type=module', '-e', verdict), 'malformed\n');

    exec('vite', 'build');
    const server = await serve(sirv(join(folder, 'dist')));
    t.after(server.close);
    const game = await visitShop(t, server.origin, { slug });
    await game.press('Play');
    await game.enters('ready');
    assert.deepEqual(await game.read((game) => [game.constructor.version, document.title]), [VERSION, VERSION]);
  });

test('og-check: its types compile, and its command checks a script', () => {
  const { folder, exec } = project(['og-check'], ['@types/node@20'], {
    'main.ts': `/// <reference types="node" />
      import { checkGame, type Report } from 'og-check';
      export type Same = Awaited<ReturnType<typeof checkGame>> extends Report ? true : never;
      export const same: Same = true;`,
  });
  assert.equal(exec('tsc'), '');
  assert.match(readFileSync(join(folder, 'node_modules/og-check/dist/CHANGELOG.md'), 'utf8'), RegExp(`## ${VERSION}`));
  assert.match(exec('og-check', FLAGSHIP.bundle, '--only', 'size,start'), /2 passed/);
});
