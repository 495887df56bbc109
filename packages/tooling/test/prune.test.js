// Pruning turns the standard library's panics into traps, and blanks their texts. It must leave all else alone.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { cargoBuild, setUpBindgen, setUpToolchain, WASM_TARGET } from '../src/toolchain.ts';
import { RUST_ENV } from '../src/wasm.ts';
import { isPanic, prune } from '../src/wasm-prune.ts';

const scratch = mkdtempSync(join(tmpdir(), 'prune-'));
after(() => rmSync(scratch, { recursive: true }));
setUpToolchain();
const bindgen = await setUpBindgen();
const libraries = await cargoBuild('bridge', ['--release', '--target', WASM_TARGET], RUST_ENV, 'wasm_bindgen');
const library = libraries.find((file) => file.endsWith('.rlib'));

/** Every module has a way to keep an object of JavaScript's, as a renderer does. */
const PRELUDE = `use wasm_bindgen::prelude::*;
  #[wasm_bindgen] pub fn keep(object: JsValue) -> usize { Box::into_raw(Box::new(object)) as usize }
  #[wasm_bindgen] pub fn take(kept: usize) -> JsValue { unsafe { *Box::from_raw(kept as *mut JsValue) } }`;

/** Builds a module as a game's is built. Its `export fn`s are its exports. */
function compile(source, crate = 'game') {
  const file = join(scratch, 'game.wasm');
  const input = PRELUDE + source.replaceAll('export fn', '#[unsafe(no_mangle)] pub extern "C" fn');
  const flags = [
    ...['--edition=2024', '--crate-type=cdylib', '-Copt-level=z', '-Clto', '-Cpanic=abort', '-Cstrip=debuginfo'],
    ...RUST_ENV.CARGO_ENCODED_RUSTFLAGS.split('\x1f'),
    ...[dirname(library), join(library, '../../../../release/deps')].map((folder) => `-Ldependency=${folder}`),
    `--extern=wasm_bindgen=${library}`,
  ];
  const env = { ...process.env, CARGO_PKG_NAME: crate, CARGO_PKG_VERSION: '1.0.0', CARGO_MANIFEST_DIR: scratch };
  execFileSync('rustc', ['-', ...flags, `--crate-name=${crate}`, '--target', WASM_TARGET, '-o', file], { input, env });
  execFileSync(bindgen, [file, scratch]);
  return readFileSync(join(scratch, 'game_bg.wasm'));
}

async function prunedInstance(compiled) {
  const imports = { './game_bg.js': new Proxy({}, { get: (_, name) => () => assert.fail(`It called ${name}`) }) };
  const { instance } = await WebAssembly.instantiate(await prune(compiled), imports);
  const memory = () => Buffer.from(instance.exports.memory.buffer).toString('latin1');
  return { ...instance.exports, memory, textAt: (at, { length }) => memory().slice(at, at + length) };
}

/** The build's way to fail is to end the process. */
async function assertFailsBuild(context, work, message) {
  const { mock } = context.mock.method(console, 'error', () => {});
  context.mock.method(process, 'exit', () => assert.fail('The build failed'));
  await assert.rejects(work, /The build failed/);
  assert.match(mock.calls[0].arguments[0], message);
}

const PANICKING = `export fn third(index: usize) -> u32 { 60 / [0, 1, 2, 3][..index].last().copied().unwrap() }
  export fn nth(index: usize) -> u32 { [3, 5, 8][index] }`;

test('a panic becomes a trap, and its texts and its file’s name go', async () => {
  const compiled = compile(`${PANICKING} export fn text() -> *const u8 { "kept".as_ptr() }`);
  const texts = /index out of bounds|divide by zero|Option::unwrap|range end index|00010203|no_threads\.rs/g;
  assert.equal(new Set(compiled.toString('latin1').match(texts)).size, 6);
  const { third, nth, text, textAt, memory } = await prunedInstance(compiled);
  assert.deepEqual([third(3), nth(2), textAt(text(), 'kept')], [30, 8, 'kept']);
  for (const call of [() => third(0), () => third(1), () => third(5), () => nth(3)]) assert.throws(call, /unreachable/);
  assert.deepEqual(memory().match(texts), null);
});

test('a game’s own function is no panic, whatever it is called', async () => {
  const names = ['has_failed', 'may_fail', 'is_panicking', 'panic_level', 'capacity_overflow', 'throw_strength'];
  const methods = names.map((name, at) => `#[inline(never)] fn ${name}(&self) -> u32 { self.0 * ${at + 2} }`);
  const wasm = await prunedInstance(
    compile(`struct Round(u32); impl Round { ${methods.join(' ')} } ${PANICKING}
      export fn sum(lives: u32) -> u32 { ${names.map((name) => `Round(lives).${name}()`).join(' + ')} }`),
  );
  assert.equal(wasm.sum(1), 27);
});

test('a panic is known by its whole path, in either of Rust’s spellings', () => {
  const panics = [
    'core[2c5ad5f686fcca5c]::panicking::panic_const::panic_const_div_by_zero',
    'core[2c5ad5f686fcca5c]::option::unwrap_failed',
    'core::slice::index::slice_end_index_len_fail::h0b8e2c97a47fe74b',
    'core::slice::<impl [T]>::copy_from_slice::len_mismatch_fail::h0b8e2c97a47fe74b',
    'alloc::raw_vec::handle_error::h0b8e2c97a47fe74b',
    'wasm_bindgen::throw_str::he76a9a46158e2856',
  ];
  const others = [
    'world::round::Round::has_failed::h0b8e2c97a47fe74b',
    'hard_core::panicking::flee::h0b8e2c97a47fe74b',
    'world::core::option::unwrap_failed',
    'core[2c5ad5f686fcca5c]::ptr::drop_in_place::<world::panicking::Crowd>',
    'core::ptr::drop_in_place<world::may_fail::Plan>::h0b8e2c97a47fe74b',
    'std::panicking::panic_count::is_zero_slow_path::h0b8e2c97a47fe74b',
  ];
  assert.deepEqual([...panics, ...others].filter(isPanic), panics);
});

test('what is named as a panic but can return fails the build', async (context) => {
  const source = `mod panicking { #[inline(never)] pub fn twice(n: u32) -> u32 { n * n + 2 } }
    export fn call(n: u32) -> u32 { panicking::twice(n) + 1 } ${PANICKING}`;
  await assertFailsBuild(context, prune(compile(source, 'core')), /panicking::twice.* can return/);
});

test('a game’s own texts are spared, though they look like a panic’s, or like a place in the source', async () => {
  const direct = 'It starts at dawn but ends at dusk';
  const listed = ['capacity overflow', 'docs.rs', 'Beware of capacity overflow', 'lib.rs', 'last'];
  const wasm = await prunedInstance(
    compile(`${PANICKING} static LISTED: [&str; 5] = ${JSON.stringify(listed)};
      static mut CHOSEN: &str = "The range start index is yours";
      export fn direct() -> *const u8 { "${direct}".as_ptr() }
      export fn listed(index: usize) -> *const u8 { LISTED[index].as_ptr() }
      export fn choose(index: usize) -> *const u8 { unsafe { (&raw mut CHOSEN).replace(LISTED[index]).as_ptr() } }`),
  );
  assert.equal(wasm.textAt(wasm.direct(), direct), direct);
  assert.deepEqual(
    listed.map((text, index) => wasm.textAt(wasm.listed(index), text)),
    listed,
  );
  assert.equal(wasm.textAt(wasm.choose(0), { length: 21 }), 'The range start index');
});

test('the table of digits is spared if the game prints numbers with it', async () => {
  const source = `${PANICKING} export fn print(number: u32) -> *const u8 { number.to_string().leak().as_ptr() }`;
  const { print, textAt } = await prunedInstance(compile(source));
  assert.equal(textAt(print(1234567), '1234567'), '1234567');
});

test('a start function, which the glue would never call, fails the build', async (context) => {
  await assertFailsBuild(
    context,
    prune(compile('#[wasm_bindgen(start)] fn begin() { keep(JsValue::NULL); }')),
    /never call/,
  );
});

test('objects are kept apart, and a place that is given up is used again', async () => {
  const { keep, take, __wbindgen_externrefs: table } = await prunedInstance(compile(''));
  const objects = Array.from({ length: 40 }, (_, number) => ({ number }));
  assert.deepEqual(
    objects.map((object) => keep(object)).map((kept) => take(kept)),
    objects,
  );
  const { length } = table;
  for (const object of objects) keep(object);
  assert.equal(table.length, length);
});
