// Writes the page's side of the wasm boundary as TypeScript, from what rust/kit/bridge leaves in a game's module.
import { fail } from './shell.ts';

/** The custom section that `bridge::export!` fills. `names.rs` describes its text. */
export const NAMES_SECTION = 'boundary';
const HEADER = '// The build writes this from the Rust, so change it there.\n';

export interface Table {
  kind: string;
  name: string;
  members: [name: string, value: string][];
}

export function readTables(wasm: Uint8Array<ArrayBuffer>): Table[] {
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), NAMES_SECTION);
  const text = new TextDecoder().decode(section ?? fail('The game must call bridge::export!.'));
  return text
    .split(/^# /m)
    .slice(1)
    .map((table) => {
      const [head, ...members] = table
        .trimEnd()
        .split('\n')
        .map((line) => /^(\S+) (.*)$/.exec(line)!.slice(1) as [string, string]);
      return { kind: head![0], name: head![1], members };
    });
}

/** How many numbers `read` gives, and how many characters of a replay there is room for. */
export type Sizes = Record<'gauges' | 'text', string>;

export function sizesOf(tables: Table[]): Sizes {
  return Object.fromEntries(tables.find(({ kind }) => kind === 'sizes')!.members) as Sizes;
}

export const camelCase = (name: string): string => name.replace(/_([a-z])/g, (_, first: string) => first.toUpperCase());
const pascalCase = (name: string): string => camelCase(`_${name}`).replace(/^_/, '');
const kebabCase = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

function enumOf({ name, members }: Table): string {
  const lines = members.map(([member, value]) => `  ${pascalCase(member)} = ${value},\n`);
  return `export const enum ${name} {\n${lines.join('')}}\n`;
}

function listOf({ name, members }: Table): string {
  return `export const ${name} = [${members.map(([member]) => `'${kebabCase(member)}'`).join(', ')}] as const;\n`;
}

function recordOf({ name, members }: Table): string {
  return `export const ${name} = {\n${members.map(([key, value]) => `  '${key}': '${value}',\n`).join('')}};\n`;
}

/** What every game shares. `declarations` is what wasm-bindgen says of the exports. */
export function bridgeSource(tables: Table[], declarations: string): string {
  const members = [...declarations.matchAll(/^(\/\*\*\n(?: \*.*\n)+)?export function (.*)/gm)].map(
    ([, comment = '', signature]) =>
      // They are properties, since none needs its `this`.
      (comment + camelCase(signature!).replace(/\((.*)\):/, ': ($1) =>')).replace(/^/gm, '  '),
  );
  const enums = tables.filter(({ kind }) => kind === 'common-enum').map(enumOf);
  return [HEADER, ...enums, `export interface Wasm {\n${members.join('\n')}\n}\n`].join('\n');
}

/** What is one game's own. */
export function namesSource(tables: Table[]): string {
  const writers: Partial<Record<string, (table: Table) => string>> = { enum: enumOf, list: listOf, record: recordOf };
  return [HEADER, ...tables.flatMap((table) => writers[table.kind]?.(table) ?? [])].join('\n');
}
