// A host's project, which takes the game by script tag, through Vite and into TypeScript.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CHOSEN, GAME, TAG } from '../paths.ts';
import { runIn } from './outside.ts';
import { TYPED_USE } from './verify.ts';

const MARKUP = `<${TAG} seed="1" recording="off"></${TAG}>`;
const HEAD = '<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">';
const COMPILER_OPTIONS = { strict: true, noEmit: true, types: [], target: 'ES2022', module: 'NodeNext' };

/** A tool at the version that this repository uses. */
export function pinned(name: string): string {
  const { version } = createRequire(import.meta.url)(`${name}/package.json`) as { version: string };
  return `${name}@${version}`;
}

export function createProject(folder: string, source: string[]): void {
  const files = {
    'package.json': JSON.stringify({ private: true, type: 'module' }),
    'tsconfig.json': JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ['*.ts'] }),
    'index.html': `${HEAD}<script type="module" src="main.ts"></script>${MARKUP}`,
    'main.ts': `import '${CHOSEN.packageName}/full';\nimport '${CHOSEN.packageName}/lang/de';`,
    'verdict.ts': TYPED_USE,
    'tag.html': `${HEAD}<script src="${TAG}.js"></script>${MARKUP}`,
  };
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // It uses the types rightly and wrongly, and fails to compile if a wrong use gets through.
  cpSync(join(GAME, 'test/consumers/dom.ts'), join(folder, 'dom.ts'));
  runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', ...source, pinned('vite'), pinned('typescript'));
}

/** Checks the types, copies the one-file script beside `tag.html`, and has Vite build `index.html` into `dist`. */
export function buildProject(folder: string): void {
  runIn(folder, 'npm', 'exec', '--no', '--', 'tsc');
  const script = createRequire(join(folder, 'package.json')).resolve(`${CHOSEN.packageName}/dist/${TAG}.js`);
  cpSync(script, join(folder, `${TAG}.js`));
  runIn(folder, 'npm', 'exec', '--no', '--', 'vite', 'build');
}
