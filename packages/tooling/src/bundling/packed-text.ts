// Moves a game's style sheets, templates and built-in texts out of its small script's code, and packs them as one stream.
//
// Styles and templates are unpacked as the script runs, for the first render. The texts would make that task too
// long, so each table starts empty and is filled by a timer. An element's start waits for a later timer than that one.
import type { Plugin } from 'esbuild';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../paths.ts';
import { extractTemplates, minifyStyles } from './minify.ts';
import { pack } from './pack.ts';

/** Modules that export nothing but a style sheet, or tables of text. */
const DATA = /(\.css|[\\/]text([\\/](en|zh|tr))?\.ts)$/;
const STORE = 'packed-text';
/** No text has these. They end a value, part a table's entries or a template's strings, and part templates. */
const [END, GAP, NEXT] = ['\0', '\x01', '\x02'];

/** `paths` are those of all the script's modules. `code` has each one's source, which it changes where that has templates. */
export async function packedText(paths: string[], code: Map<string, string>): Promise<Plugin> {
  const [sheets, tables, sources] = [[] as string[], [] as Record<string, string>[], new Map<string, string>()];
  /** Gives the code that stands for a table, or for an object of tables. */
  function store(path: string, value: unknown): string {
    const entries = Object.entries(value as object);
    if (Object(value) !== value || entries.some(([, text]) => [END, GAP].some((mark) => `${text}`.includes(mark))))
      throw Error(`${path} may export only tables of text, since the build packs it.`);
    if (entries.every(([, text]) => typeof text === 'string')) return `tables[${tables.push(value as never) - 1}]`;
    return `{ ${entries.map(([key, table]) => `${JSON.stringify(key)}: ${store(path, table)}`)} }`;
  }
  for (const path of paths.filter((path) => DATA.test(path)).sort()) {
    const lines = path.endsWith('.css')
      ? [`export default sheets[${sheets.push(await minifyStyles(path)) - 1}];`]
      : Object.entries(await import(pathToFileURL(path).href)).map(
          ([name, value]) => `export const ${name} = ${store(path, value)};`,
        );
    sources.set(path, [`import { sheets, tables } from '${STORE}';`, ...lines].join('\n'));
  }
  const templates: string[] = [];
  for (const [path, text] of [...code].filter(([path, text]) => paths.includes(join(path)) && text.includes('html`'))) {
    const calls = extractTemplates(
      path,
      text,
      (strings) => `packedTemplates[${templates.push(strings.join(GAP)) - 1}]`,
    );
    code.set(path, `import { packedTemplates } from '${STORE}';\n${calls}`);
  }
  // A translation goes without its keys, where they are those of the table before it.
  const texts = tables.flatMap((table, at) => [
    `${Object.keys(table)}` === `${Object.keys(tables[at - 1] ?? {})}` ? '' : Object.keys(table).join(GAP),
    Object.values(table).join(GAP),
  ]);
  const contents = `import { unpack } from './packing/unpack.ts';
    const bytes = unpack("${pack([...sheets, templates.join(NEXT), ...texts].map((text) => text + END).join(''))}");
    function next() {
      const taken = [];
      for (let byte; (byte = bytes.next().value); ) taken.push(byte);
      return new TextDecoder().decode(new Uint8Array(taken));
    }
    export const sheets = [${sheets.map(() => 'next()')}];
    export const packedTemplates = next().split('${NEXT}').map((template) => template.split('${GAP}'));
    export const tables = [${tables.map(() => '{}')}];
    setTimeout((keys) => {
      for (const table of tables) {
        keys = next() || keys;
        next().split('${GAP}').forEach((text, at) => (table[keys.split('${GAP}')[at]] = text));
      }
    });`;

  return {
    name: STORE,
    setup(bundler) {
      bundler.onLoad({ filter: DATA }, ({ path }) => (sources.has(path) ? { contents: sources.get(path) } : undefined));
      bundler.onResolve({ filter: RegExp(`^${STORE}$`) }, ({ path }) => ({ path, namespace: STORE }));
      bundler.onLoad({ filter: /./, namespace: STORE }, () => ({
        contents,
        resolveDir: join(ROOT, 'packages/core/src'),
      }));
    },
  };
}
