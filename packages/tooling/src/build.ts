// The whole build, from an empty tool cache if need be.
import { buildScripts } from './bundle.ts';
import { fail } from './shell.ts';
import { buildSite } from './site.ts';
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

/** The game, and the site that hosts it. A refused analytics setting ends the command with its message. */
export async function buildGameAndSite(): Promise<void> {
  await buildGame();
  await buildSite().catch(({ message }: Error) => fail(message));
}

export async function buildAll(): Promise<void> {
  await buildGameAndSite();
  checkBudget();
  buildTypes();
}
