// Moves a game's style sheets and built-in texts out of its one-file script's code, and packs them as one.
import type { Plugin } from 'esbuild';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { minifyStyles } from './minify.ts';
import { pack } from './pack.ts';
import { ROOT } from './paths.ts';

/** Modules that export nothing but data. */
const DATA = /(\.css|[\\/]text([\\/](en|zh|tr))?\.ts)$/;
const STORE = 'packed-text';

/** `paths` are those of all the script's modules. */
export async function packedText(paths: string[]): Promise<Plugin> {
  const values: unknown[] = [];
  const sources = new Map<string, string>();
  /** Gives the code that reads it back. A translation goes without the keys that an earlier table has listed. */
  const store = (value: unknown): string => {
    const keys = `${Object.keys(value!)}`;
    const model = values.findIndex((earlier) => typeof earlier === 'object' && `${Object.keys(earlier!)}` === keys);
    if (model < 0) return `values[${values.push(value) - 1}]`;
    return `withKeys(values[${values.push(Object.values(value!)) - 1}], values[${model}])`;
  };
  for (const path of paths.filter((path) => DATA.test(path)).sort()) {
    const exported = path.endsWith('.css')
      ? { default: await minifyStyles(path) }
      : await import(pathToFileURL(path).href);
    const lines = Object.entries(exported).map(
      ([name, value]) => `export ${name === 'default' ? name : `const ${name} =`} ${store(value)};`,
    );
    sources.set(path, [`import { values, withKeys } from '${STORE}';`, ...lines].join('\n'));
  }
  const contents = `import { unpack } from './packing/unpack.ts';
    export const withKeys = (list, model) => Object.fromEntries(Object.keys(model).map((key, at) => [key, list[at]]));
    export const values = JSON.parse(new TextDecoder().decode(new Uint8Array(unpack('${pack(JSON.stringify(values))}'))));`;

  return {
    name: STORE,
    setup(bundler) {
      bundler.onLoad({ filter: DATA }, ({ path }) => ({ contents: sources.get(path) }));
      bundler.onResolve({ filter: RegExp(`^${STORE}$`) }, ({ path }) => ({ path, namespace: STORE }));
      bundler.onLoad({ filter: /./, namespace: STORE }, () => ({
        contents,
        resolveDir: join(ROOT, 'packages/core/src'),
      }));
    },
  };
}
