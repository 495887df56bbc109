// Builds the games, from an empty tool cache if need be.
import { join } from 'node:path';
import { buildFrameworkTypes } from './framework-types.ts';
import { sourcesOf, unlessFresh } from './fresh.ts';
import { buildPacks } from './packs.ts';
import { CHOSEN, CHOSEN_OR_ALL, type GamePaths } from './paths.ts';
import { checkBudget } from './size.ts';
import { announce, setUpAnyToolchain, setUpBindgen, setUpToolchain } from './toolchain.ts';
import { buildWasm, wasmWorkFolder } from './wasm.ts';

/** `outputs` are in the game's `dist`. */
function step(game: GamePaths, name: string, outputs: string[], work: () => unknown): Promise<void> {
  const [stamp, dist] = [join(wasmWorkFolder(game.slug), `${name}.stamp`), join(game.folder, 'dist')];
  return unlessFresh({ stamp, sources: sourcesOf(game), outputs: outputs.map((file) => join(dist, file)) }, work);
}

/** Just the scripts, which is all that playing needs. */
export async function buildGame(game: GamePaths = CHOSEN): Promise<void> {
  setUpToolchain();
  // The bundler takes seconds to load, which it can do while cargo works.
  const [, bundler] = await Promise.all([buildWasm(game.slug), import('./bundling/index.ts')]);
  buildPacks(game);
  await step(game, 'scripts', ['index.js', 'full.js', `${game.tag}.js`, `${game.tag}.full.js`], async () => {
    announce('Bundling the scripts');
    await bundler.buildFull(game);
    await bundler.buildSmall(game);
  });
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
    await step(game, 'types', ['index.d.ts'], () => (announce('Writing the types'), buildTypes(game)));
    buildFrameworkTypes(game);
    await buildVerify(game);
  }
}
