// Reads which modules of a crate use which. It goes by the text, as rustfmt leaves it. A name that is reached through a
// `pub use` counts as a use of the module that defines it, so that no circle can hide behind a crate's root.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const COMMENTS_AND_TEXTS = /\/\/.*|\/\*[^]*?\*\/|\br(#*)"[^]*?"\1|'\\?"'|"(?:\\[^]|[^"\\])*"/g;
/** A macro's paths are its caller's, and nothing can use a module of tests. */
const MACROS_AND_TESTS = /^(?:macro_rules! \w+|#\[cfg\(test\)\]\nmod \w+) \{$[^]*?^\}/gm;
const USE = /(\bpub(?:\(\w+\))? )?\buse ([^;]+);/g;

/** `a::{b, c::{self, D as E}}` gives `a::b`, `a::c` and `a::c::D as E`. */
function pathsOf(tree) {
  const innermost = /((?:\w+::)*)\{([^{}]*)\}/;
  const spread = (_, stem, list) => list.replace(/[^,\s][^,]*/g, `${stem}$&`);
  while (innermost.test(tree)) tree = tree.replace(innermost, spread);
  return (tree.match(/[^,\s][^,]*/g) ?? []).map((path) => path.trim().replace(/::self\b/, ''));
}

/** The module in a file, and then all those within it. Their files are in `folder`. */
function readModules(file, folder, name, parent) {
  const text = readFileSync(file, 'utf8').replaceAll('\r', '').replace(COMMENTS_AND_TEXTS, '');
  const code = text.replace(MACROS_AND_TESTS, '');
  const uses = [...code.matchAll(USE)].flatMap(([, isPublic, tree]) =>
    pathsOf(tree).map((path) => ({ isPublic, name: /[\w*]+$/.exec(path)[0], path: path.split(' ')[0].split('::') })),
  );
  const module = { name, parent, uses, body: code.replace(USE, ''), children: new Map() };
  const within = [...code.matchAll(/\bmod (\w+);/g)].flatMap(([, child]) => {
    const childFile = [`${child}.rs`, `${child}/mod.rs`].map((path) => join(folder, path)).find(existsSync);
    const all = readModules(childFile, join(folder, child), parent ? `${name}::${child}` : child, module);
    module.children.set(child, all[0]);
    return all;
  });
  return [module, ...within];
}

const rootOf = (module) => (module.parent ? rootOf(module.parent) : module);
const defines = ({ body }, name) =>
  RegExp(`^\\s*pub(\\(\\w+\\))? (const |async )?(struct|enum|trait|type|fn|const|static) ${name}\\b`, 'm').test(body);

/** The module that a path names, or that defines what it names. There is none if that is another crate's. */
function resolve(module, [first, ...rest], isWithin = false) {
  const steps = { crate: rootOf(module), super: module.parent, self: module };
  const next = module.children.get(first) ?? (Object.hasOwn(steps, first) && steps[first]);
  if (next) return resolve(next, rest, true);
  const use = module.uses.find(({ name, path }) => name === first && path[0] !== first);
  if (use) return resolve(module, [...use.path, ...rest]);
  if (!isWithin) return undefined;
  const globbed = module.uses.filter(({ name }) => name === '*').map(({ path }) => resolve(module, path.slice(0, -1)));
  return (first && first !== '*' && globbed.find((source) => source && defines(source, first))) || module;
}

function modulesUsedBy(module) {
  const words = new Set(module.body.match(/\w+/g));
  // To hand a name on is not to use it.
  const imported = module.uses.filter(({ isPublic, name }) => !isPublic || words.has(name)).map(({ path }) => path);
  const written = (module.body.match(/\b\w+(::\w+)+/g) ?? []).map((path) => path.split('::'));
  const handedOn = module.uses
    .filter(({ name }) => name === '*')
    .flatMap(({ path }) => [...words].map((word) => [resolve(module, [...path.slice(0, -1), word]), word]))
    .flatMap(([source, word]) => (source && defines(source, word) ? source : []));
  const used = new Set([...[...imported, ...written].map((path) => resolve(module, path)), ...handedOn]);
  return [...used].filter((other) => other && other !== module);
}

/** The name of each module of the crate that starts in this file, with the names of those that it uses. */
export function moduleGraph(rootFile) {
  const modules = readModules(rootFile, dirname(rootFile), 'crate');
  return new Map(modules.map((module) => [module.name, modulesUsedBy(module).map(({ name }) => name)]));
}
