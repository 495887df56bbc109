// The whole build, from an empty tool cache if need be.
import type { buildScripts } from './bundle.ts';
import { buildPacks } from './packs.ts';
import { ASKED_FOR, CHOSEN, CHOSEN_OR_ALL, type GamePaths } from './paths.ts';
import { fail } from './shell.ts';
import { buildSite, SITE } from './site.ts';
import { checkBudget } from './size.ts';
import { announce, setUpToolchain } from './toolchain.ts';
import { buildWasm } from './wasm.ts';

/** Just the scripts, which is all that playing needs. */
export async function buildGame(game: GamePaths = CHOSEN): ReturnType<typeof buildScripts> {
  setUpToolchain();
  // The bundler takes seconds to load, which it can do while cargo works.
  const [, bundler] = await Promise.all([buildWasm(game.slug), import('./bundle.ts')]);
  announce('Bundling the scripts');
  const built = await bundler.buildScripts(game);
  buildPacks(game);
  return built;
}

/** A refused analytics setting ends the command with its message. */
export async function buildSiteOrFail(games?: GamePaths[]): Promise<void> {
  announce('Building the site');
  await buildSite(SITE, process.env, games).catch(({ message }: Error) => fail(message));
}

export async function buildAll(): Promise<void> {
  // Loaded here, so that `npm start` doesn't wait for them.
  const [{ buildTypes }, { buildVerify }] = await Promise.all([import('./types.ts'), import('./verify.ts')]);
  for (const game of CHOSEN_OR_ALL) {
    await buildGame(game);
    checkBudget(game);
    announce('Writing the types');
    buildTypes(game);
    await buildVerify(game);
  }
  if (!ASKED_FOR) await buildSiteOrFail();
}
