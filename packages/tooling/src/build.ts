// The whole build, from an empty tool cache if need be.
import { buildScripts } from './bundle.ts';
import { checkBudget } from './size.ts';
import { setUpToolchain } from './toolchain.ts';
import { buildTypes } from './types.ts';
import { buildWasm } from './wasm.ts';

/** Just the scripts, which is all that playing needs. */
export async function buildGame(): ReturnType<typeof buildScripts> {
  setUpToolchain();
  await buildWasm();
  return buildScripts();
}

export async function buildAll(): Promise<void> {
  await buildGame();
  checkBudget();
  buildTypes();
}
