// Cuts out of a module what the optimiser can't know to be dead weight.
import type Binaryen from 'binaryen';
import { fail } from './shell.ts';
import { NAMES_SECTION } from './wasm-names.ts';
import { SectionId, sectionsOf } from './wasm-sections.ts';

/** The ways into a panic. The element reports any trap alike, so their messages and formatting can go. */
const PANICS = /panicking|_fail(ed)?\b|panic_|handle_alloc_error|capacity_overflow|raw_vec.*handle_error|throw_str/;
/** What only those panics read: their messages, and the table of digit pairs that they print numbers with. */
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

/** Cuts out the names, which binaryen would keep. */
function withoutNames(wasm: Buffer): Buffer {
  const names = sectionsOf(wasm).find(
    ({ id, body }) =>
      id === SectionId.Custom && wasm.toString('latin1', body + 1, body + 1 + wasm[body]!) === NAMES_SECTION,
  );
  return names ? Buffer.concat([wasm.subarray(0, names.start), wasm.subarray(names.end)]) : wasm;
}

/** Zeroes, in place, the panics' texts and the places in the source that they would name. */
function blankPanicData(wasm: Buffer, { offset, data }: Binaryen.MemorySegmentInfo): void {
  const original = Buffer.from(new Uint8Array(data));
  const start = wasm.indexOf(original);
  if (start < 0) fail('The wasm’s constants were not found.');
  const constants = wasm.subarray(start, start + original.length);

  // A place is four aligned words: its file name's address and length, a line and a column.
  for (let at = 0; at + 16 <= original.length; at += 4) {
    const from = original.readUInt32LE(at) - offset;
    const to = from + original.readUInt32LE(at + 4);
    if (from < 0 || to > original.length || !/^[ -~]+\.rs$/.test(original.toString('latin1', from, to))) continue;
    constants.fill(0, from, to).fill(0, at, at + 16);
  }
  for (const text of PANIC_TEXTS)
    for (let at; (at = constants.indexOf(text)) >= 0;) constants.fill(0, at, at + text.length);
}

/**
 * New bodies for the two functions that hand out places in the table of JavaScript objects. wasm-bindgen's keep a list
 * of free places on the heap. A renderer holds a few dozen objects, so it will do to look for the first empty place.
 */
function handleKeepers(binaryen: typeof Binaryen, module: Binaryen.Module): Record<string, (func: number) => number> {
  const { i32, local, ref, table } = module;
  const { externref } = binaryen;
  const name = binaryen.getExportInfo(module.getExport('__wbindgen_externrefs')).value;
  // The places before this are wasm-bindgen's own.
  const first = (): number => i32.const(binaryen.getTableInfo(module.getTable(name)).initial);
  const empty = (): number => ref.null(externref);
  return {
    __externref_table_alloc(func) {
      const index = internals(binaryen)._BinaryenFunctionAddVar(func, binaryen.i32);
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

/** The parts of binaryen's API that its types leave out. */
interface Internals {
  Function: { setBody(func: number, body: number): void };
  _BinaryenFunctionAddVar(func: number, type: number): number;
}

interface SegmentReader {
  getDataSegmentInfo(segment: number): Binaryen.MemorySegmentInfo;
}

const internals = (binaryen: typeof Binaryen): Internals => binaryen as unknown as Internals;

export async function prune(compiled: Buffer): Promise<Uint8Array> {
  // In a namespace that isn't its own, tsx leaves a module alone. It would spend 15 seconds on rewriting this one.
  const untouched = `${import.meta.resolve('binaryen')}?tsx-namespace=none`;
  const { default: binaryen } = (await import(untouched)) as typeof import('binaryen');
  const wasm = Buffer.from(withoutNames(compiled));
  const unpruned = binaryen.readBinary(wasm) as Binaryen.Module & SegmentReader;
  blankPanicData(wasm, unpruned.getDataSegmentInfo(unpruned.getDataSegment('.rodata')));

  const module = binaryen.readBinary(wasm);
  binaryen.setDebugInfo(true);
  const keepers = new Map(Object.entries(handleKeepers(binaryen, module)));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    const replacement = body && PANICS.test(name) ? module.unreachable() : keepers.get(name)?.(func);
    if (replacement) internals(binaryen).Function.setBody(func, replacement);
    keepers.delete(name);
  }
  if (keepers.size) fail(`wasm-bindgen no longer has ${[...keepers.keys()].join(' or ')}.`);
  for (const name of UNUSED_EXPORTS) module.removeExport(name);
  return module.emitBinary();
}
