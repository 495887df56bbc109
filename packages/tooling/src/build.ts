// Builds the games, from an empty tool cache if need be.
import type { Bundled } from './bundling/index.ts';
import { buildFrameworkTypes } from './framework-types.ts';
import { buildPacks } from './packs.ts';
import { CHOSEN, CHOSEN_OR_ALL, type GamePaths } from './paths.ts';
import { checkBudget } from './size.ts';
import { announce, setUpAnyToolchain, setUpBindgen, setUpToolchain } from './toolchain.ts';
import { buildWasm } from './wasm.ts';

/** Just the scripts, which is all that playing needs. Gives the small one. */
export async function buildGame(game: GamePaths = CHOSEN): Promise<Bundled> {
  setUpToolchain();
  // The bundler takes seconds to load, which it can do while cargo works.
  const [, bundler] = await Promise.all([buildWasm(game.slug), import('./bundling/index.ts')]);
  announce('Bundling the scripts');
  buildPacks(game);
  await bundler.buildFull(game);
  return bundler.buildSmall(game);
}

/** The soonest that a game can be played: its full script, larger than it will be. */
export async function draftGame(game: GamePaths): Promise<string> {
  setUpAnyToolchain();
  void setUpBindgen();
  setUpToolchain();
  await buildWasm(game.slug, 'full');
  buildPacks(game);
  return (await import('./bundling/index.ts')).draftFull(game);
}

export async function buildGames(): Promise<void> {
  // Loaded here, so that `npm start` doesn't wait for them.
  const [{ buildTypes }, { buildVerify }] = await Promise.all([import('./types.ts'), import('./verify.ts')]);
  for (const game of CHOSEN_OR_ALL) {
    await buildGame(game);
    checkBudget(game);
    announce('Writing the types');
    buildTypes(game);
    buildFrameworkTypes(game);
    await buildVerify(game);
  }
}
