// Cuts out of a module what the optimiser can't know to be dead weight.
import type Binaryen from 'binaryen';
import { fail } from './shell.ts';
import { NAMES_SECTION } from './wasm-names.ts';
import { SectionId, sectionsOf } from './wasm-sections.ts';

/**
 * The ways into a panic, each from the name of its crate on, so that no function of a game's can match. The element
 * reports any trap alike, so their messages and formatting can go.
 */
const PANICS = [
  /^core::panicking::/,
  /^core::(\w+::|<impl \[T\]>::)+(\w+_fail(ed)?|panic_\w+)\b/,
  /^alloc::(alloc::handle_alloc_error|raw_vec::(capacity_overflow|handle_error))\b/,
  /^std::panicking::begin_panic\b/,
  /^wasm_bindgen::throw_str\b/,
];
/** What those panics read: their messages, and the table of digit pairs that they print numbers with. */
const PANIC_TEXTS = [
  'called `Option::unwrap()` on a `None` value',
  'attempt to divide by zero',
  'attempt to calculate the remainder with a divisor of zero',
  'RefCell already mutably borrowed',
  'RefCell already borrowed',
  'Tried to shrink to a larger capacity',
  'capacity overflow',
  'closure invoked recursively or after being dropped',
  'rwlock overflowed read locks',
  'rwlock has not been locked for reading',
  'index out of bounds: the len is ',
  ' but the index is ',
  'slice index starts at ',
  ' but ends at ',
  'range start index ',
  'range end index ',
  ' out of range for slice of length ',
  Array.from({ length: 100 }, (_, pair) => `${pair}`.padStart(2, '0')).join(''),
];
/** Exports that only wasm-bindgen's own glue uses. Its start sets up handles for constants that are never needed. */
const UNUSED_EXPORTS = ['__wbindgen_start', '__wbindgen_exn_store', '__abort_handler', '__instance_terminated'];

/** The parts of binaryen's API that its types leave out. */
interface Internals {
  Function: { setBody(func: number, body: number): void };
  _BinaryenFunctionAddVar(func: number, type: number): number;
}

interface SegmentReader {
  getDataSegmentInfo(segment: number): Binaryen.MemorySegmentInfo;
}

/** It is large, so it is loaded only once there is a module to prune. */
let binaryen: typeof Binaryen & Internals;

async function read(wasm: Buffer): Promise<Binaryen.Module> {
  // In a namespace that isn't its own, tsx leaves a module alone. It would spend 15 seconds on rewriting this one.
  const untouched = `${import.meta.resolve('binaryen')}?tsx-namespace=none`;
  binaryen = ((await import(untouched)) as { default: typeof binaryen }).default;
  return binaryen.readBinary(wasm);
}

/** Cuts out the names, which binaryen would keep. */
function withoutNames(wasm: Buffer): Buffer {
  const names = sectionsOf(wasm).find(
    ({ id, body }) =>
      id === SectionId.Custom && wasm.toString('latin1', body + 1, body + 1 + wasm[body]!) === NAMES_SECTION,
  );
  return names ? Buffer.concat([wasm.subarray(0, names.start), wasm.subarray(names.end)]) : wasm;
}

interface Func extends Binaryen.FunctionInfo {
  ref: number;
}

/** Those that the module defines, and doesn't import. */
function functionsOf(module: Binaryen.Module): Func[] {
  const refs = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  return refs.map((ref) => ({ ref, ...binaryen.getFunctionInfo(ref) })).filter(({ body }) => body);
}

/** A crate's name may be followed by its hash, in brackets. */
export const isPanic = (name: string): boolean => PANICS.some((path) => path.test(name.replace(/^(\w+)\[\w+\]/, '$1')));

function trapPanics(module: Binaryen.Module): void {
  for (const { ref, name, body } of functionsOf(module)) {
    if (!isPanic(unescaped(name))) continue;
    const text = binaryen.emitText(body);
    if (text.includes('(return') || !/\(unreachable\)[\s)]*$/.test(text))
      fail(`wasm-prune.ts takes ${name} for a panic, but it can return.`);
    binaryen.Function.setBody(ref, module.unreachable());
  }
}

/** binaryen writes a space or a bracket in a name as a backslash and its code. */
const unescaped = (name: string): string =>
  name.replace(/\\([\da-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Every number in the code that could be an address. */
function addressesIn(module: Binaryen.Module): number[] {
  const code = functionsOf(module).map(({ body }) => binaryen.emitText(body));
  return Array.from(code.join().matchAll(/(?:i32\.const |offset=)(\d+)/g), ([, number]) => Number(number));
}

function wordsIn(bytes: Buffer): number[] {
  return Array.from({ length: bytes.length >> 2 }, (_, word) => bytes.readUInt32LE(word * 4));
}

interface Segment {
  offset: number;
  bytes: Buffer;
}

function segmentOf(module: Binaryen.Module, name: string): Segment | undefined {
  const reader = module as Binaryen.Module & SegmentReader;
  const segment = reader.getDataSegment(name);
  if (!segment) return undefined;
  const { offset, data } = reader.getDataSegmentInfo(segment);
  return { offset, bytes: Buffer.from(new Uint8Array(data)) };
}

/**
 * Marks each byte of the constants that can be read from these addresses, or from those that are found on the way. A
 * constant is taken to run up to the next of the `starts`.
 */
function markReadable({ offset, bytes }: Segment, addresses: number[], starts: Set<number>): Uint8Array {
  const readable = new Uint8Array(bytes.length);
  const reached = new Set(addresses);
  for (const address of reached) {
    for (let at = address - offset; at >= 0 && at < bytes.length; at++) {
      readable[at] = 1;
      if (at % 4 === 0 && at + 4 <= bytes.length) reached.add(bytes.readUInt32LE(at));
      if (starts.has(offset + at + 1)) break;
    }
  }
  return readable;
}

type Span = [from: number, to: number];

/** The places in the source that panics name. Each is four words: its file name's address and length, a line and a column. */
function placesIn({ offset, bytes }: Segment): { place: Span; file: Span }[] {
  return wordsIn(bytes).flatMap((address, word, words) => {
    const [length = 0, line = 0, column = 0] = words.slice(word + 1, word + 4);
    const file: Span = [address - offset, address - offset + length];
    const isFile = file[0] >= 0 && file[1] <= bytes.length && /^[ -~]+\.rs$/.test(bytes.toString('latin1', ...file));
    // A line can't be as large as an address, which is what comes next in a list of texts.
    return isFile && line > 0 && line < offset && column > 0 ? { place: [word * 4, word * 4 + 16], file } : [];
  });
}

function* textsIn({ bytes }: Segment): Generator<Span> {
  for (const text of PANIC_TEXTS)
    for (let at = -1; (at = bytes.indexOf(text, at + 1)) >= 0;) yield [at, at + text.length];
}

/** Zeroes the panics' data, in place. A game's own may look the same, so whatever can still be read is spared. */
async function blankPanicData(wasm: Buffer): Promise<void> {
  const module = await read(wasm);
  const constants = segmentOf(module, '.rodata');
  const start = constants ? wasm.indexOf(constants.bytes) : -1;
  if (!constants || start < 0 || constants.offset % 4) fail('The wasm’s constants were not found.');
  const inVariables = wordsIn(segmentOf(module, '.data')?.bytes ?? Buffer.alloc(0));
  const before = addressesIn(module);
  trapPanics(module);
  // These drop what is handed to a trap, and then the functions that only panics called.
  module.runPasses(['dae', 'vacuum', 'remove-unused-module-elements']);
  const after = addressesIn(module);
  module.dispose();

  const { offset, bytes } = constants;
  const [places, starts] = [placesIn(constants), new Set([...before, ...wordsIn(bytes), ...inVariables])];
  // What was handed to a panic is surely its place, though code that counts a table from 1 may name that address too.
  const uses = (addresses: number[], [at]: Span): number => addresses.filter((each) => each === offset + at).length;
  for (const { place } of places) if (uses(after, place) < uses(before, place)) bytes.fill(0, ...place);
  const readable = markReadable(constants, [...after, ...inVariables], starts);
  for (const [from, to] of [...places.flatMap(({ place, file }) => [place, file]), ...textsIn(constants)])
    if (!readable[from]) bytes.fill(0, from, to);
  bytes.copy(wasm, start);
}

/**
 * New bodies for the two functions that hand out places in the table of JavaScript objects. wasm-bindgen's keep a list
 * of free places on the heap. A renderer holds a few dozen objects, so it will do to look for the first empty place.
 */
function handleKeepers(module: Binaryen.Module): Record<string, (func: number) => number> {
  const { i32, local, ref, table } = module;
  const { externref } = binaryen;
  const exported =
    module.getExport('__wbindgen_externrefs') || fail('wasm-bindgen no longer has its table of objects.');
  const name = binaryen.getExportInfo(exported).value;
  // The places before this are wasm-bindgen's own.
  const first = (): number => i32.const(binaryen.getTableInfo(module.getTable(name)).initial);
  const empty = (): number => ref.null(externref);
  return {
    __externref_table_alloc(func) {
      const index = binaryen._BinaryenFunctionAddVar(func, binaryen.i32);
      const place = (): number => local.get(index, binaryen.i32);
      const search = [
        module.if(i32.eq(place(), table.size(name)), module.drop(table.grow(name, empty(), i32.const(1)))),
        module.if(ref.is_null(table.get(name, place(), externref)), module.return(place())),
        local.set(index, i32.add(place(), i32.const(1))),
        module.br('search'),
      ];
      return module.block(null, [local.set(index, first()), module.loop('search', module.block(null, search))]);
    },
    __externref_table_dealloc() {
      const place = (): number => local.get(0, binaryen.i32);
      return module.if(i32.ge_u(place(), first()), table.set(name, place(), empty()));
    },
  };
}

export async function prune(compiled: Buffer): Promise<Uint8Array> {
  const wasm = Buffer.from(withoutNames(compiled));
  await blankPanicData(wasm);
  const module = await read(wasm);
  trapPanics(module);

  const start = module.getExport('__wbindgen_start');
  if (start && functionsOf(module).some(({ name }) => name === binaryen.getExportInfo(start).value))
    fail('The game has a `#[wasm_bindgen(start)]` function, which the build’s glue would never call.');
  for (const name of UNUSED_EXPORTS) module.removeExport(name);

  for (const [name, newBody] of Object.entries(handleKeepers(module))) {
    const func = module.getFunction(name) || fail(`wasm-bindgen no longer has ${name}.`);
    binaryen.Function.setBody(func, newBody(func));
  }
  binaryen.setDebugInfo(true);
  return module.emitBinary();
}
