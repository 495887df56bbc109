// The whole build, from an empty tool cache if need be.
import type { buildScripts } from './bundle.ts';
import { fail } from './shell.ts';
import { buildSite } from './site.ts';
import { checkBudget } from './size.ts';
import { announce, setUpToolchain } from './toolchain.ts';
import { buildWasm } from './wasm.ts';

/** Just the scripts, which is all that playing needs. */
export async function buildGame(): ReturnType<typeof buildScripts> {
  setUpToolchain();
  // The bundler takes seconds to load, which it can do while cargo works.
  const [, bundler] = await Promise.all([buildWasm(), import('./bundle.ts')]);
  announce('Bundling the scripts');
  return bundler.buildScripts();
}

/** The game, and the site that hosts it. A refused analytics setting ends the command with its message. */
export async function buildGameAndSite(): Promise<void> {
  await buildGame();
  announce('Building the site');
  await buildSite().catch(({ message }: Error) => fail(message));
}

export async function buildAll(): Promise<void> {
  await buildGameAndSite();
  checkBudget();
  announce('Writing the types');
  // Loaded here, so that `npm start` doesn't wait for it.
  const { buildTypes } = await import('./types.ts');
  buildTypes();
}
