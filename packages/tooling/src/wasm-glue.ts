// Rewrites wasm-bindgen's glue. Its own serves one instance a page, and guards against much that can't happen here:
// memory never grows, pointers stay far below 2 GB, and WebGL converts its own arguments.
import { fail } from './shell.ts';
import { camelCase, type Sizes } from './wasm-names.ts';

/** The short name that wasm-opt gave each import and export. */
export interface ShortNames {
  imports: Map<string, string>;
  exports: Map<string, string>;
}

/** Each turns something that wasm-bindgen writes in an import into what will do here. */
const REWRITES: [RegExp, string][] = [
  [/\b(arg\d+) (>>> 0|!== 0)/g, '$1'],
  [/getStringFromWasm0\((\w+), (\w+)\)/g, 'new TextDecoder().decode(new Uint8Array(memory, $1, $2))'],
  [/getArrayU8FromWasm0\(/g, 'new Uint8Array(memory, '],
  [/getArrayF32FromWasm0\(/g, 'new Float32Array(memory, '],
  [/^const ret = (.*);\s*return isLikeNone\(ret\) \? 0 : addToExternrefTable0\(ret\);$/g, 'keep($1)'],
  [/^const ret = (.*);\s*return ret;$/g, '$1'],
  [/;$/g, ''],
];

/** An import as an arrow function, or as just a method's name. An exception is left to reach the element, which reports it as it does a trap. */
function importOf(glue: string, name: string): string {
  const [, parameters, body] =
    RegExp(`^export function ${name}\\((?:.*handleError\\(function \\()?(.*)\\) \\{\\n([^]*?)\\n\\}`, 'm').exec(glue) ??
    fail(`wasm-bindgen wrote no glue for ${name}.`);
  const call = REWRITES.reduce((text, [from, to]) => text.replace(from, to), body!.trim());
  if (/;|Wasm0|Table0|isLikeNone/.test(call)) fail(`wasm-glue.ts has no rewrite for ${name}:\n${body}`);

  // Most hand their arguments straight on to a method. In one list, they cost little more than their names.
  const [, ...rest] = parameters!.split(', ');
  const method = RegExp(`^(keep\\()?arg0\\.(\\w+)\\(${rest.join(', ')}\\)\\)?$`).exec(call);
  return method ? method[2]! : `(${parameters}) => ${call}`;
}

/** A factory, so that each element has an instance of its own. */
export function glueFactory(glue: string, { imports, exports }: ShortNames, sizes: Sizes): string {
  const exported = (name: string): string => `wasm.${exports.get(name) ?? fail(`The wasm has no export ${name}.`)}`;
  // A string that doesn't fit is cut short, and so refused like any other.
  const wrapped: Partial<Record<string, string>> = {
    motions: exports.has('motions')
      ? `(floats) => new Float32Array(memory, ${exported('motions')}(floats), floats)`
      : '',
    read: `() => new Float64Array(memory, ${exported('read')}(), ${sizes.gauges})`,
    replay: `() => new TextDecoder().decode(new Uint8Array(memory, ${exported('text')}(), ${exported('replay')}()))`,
    watch: `taking(${exported('watch')})`,
    race: `taking(${exported('race')})`,
  };
  const surface = [...glue.matchAll(/^export function (?!text\()([a-z]\w*)/gm)].map(
    ([, name]) => `${camelCase(name!)}: ${wrapped[name!] ?? exported(name!)}`,
  );
  const all = [...imports].map(([name, short]) => [short, importOf(glue, name)] as const);
  const methods = all.filter(([short, code]) => short.length === 1 && /^\w+$/.test(code));
  const functions = all
    .filter((entry) => !methods.includes(entry))
    .map(([short, code]) => [short, /^\w+$/.test(code) ? `(target, ...rest) => keep(target.${code}(...rest))` : code]);
  const type = wrapped.motions ? `src/picture/figure.ts').FigureWasm` : `generated/bridge.ts').Wasm`;
  return `/** @returns {Promise<import('../../core/${type}>} */
export async function instantiate(module) {
  const keep = (object, handle = object && ${exported('__externref_table_alloc')}()) =>
    (object && ${exported('__wbindgen_externrefs')}.set(handle, object), handle);
  const imports = {
    ${functions.map(([short, code]) => `${short}: ${code}`).join(',\n    ')},
  };
  for (const entry of '${methods.map((entry) => entry.join('')).join(' ')}'.split(' '))
    imports[entry[0]] = ((name) => (target, ...rest) => keep(target[name](...rest)))(entry.slice(1));
  const wasm = (await WebAssembly.instantiate(module, { a: imports })).exports;
  const memory = ${exported('memory')}.buffer;
  const text = new Uint8Array(memory, ${exported('text')}(), ${sizes.text});
  const taking = (take) => (replay) => !!take(new TextEncoder().encodeInto(replay, text).written);
  return {
    ${surface.join(',\n    ')},
  };
}`;
}
