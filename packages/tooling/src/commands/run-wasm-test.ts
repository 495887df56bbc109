// Cargo's runner for a test built as wasm. There, Rust's own harness prints nothing, and a failed test traps.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fail } from '../shell.ts';

const file = process.argv[2]!;
const { instance } = await WebAssembly.instantiate(readFileSync(file));
const { main, memory } = instance.exports as { main(argc: number, argv: number): number; memory: WebAssembly.Memory };

/** The harness gathers a test's output in memory, where the panic's message still lies after the trap. */
function panicMessage(): string | undefined {
  return /panicked at \S+:\d+:\d+:\n[\n -~]*/.exec(Buffer.from(memory.buffer).toString('latin1'))?.[0];
}

try {
  const status = main(0, 0);
  if (status !== 0) throw Error(`It ended with status ${status}`);
} catch (error) {
  fail(`${basename(file)} failed: ${panicMessage() ?? (error as Error).stack}`);
}
console.log(`${basename(file)}: ok`);
