// Serves the site or, with `--game=<name>`, that game's own page.
import sirv from 'sirv';
import { buildGame } from '../../packages/tooling/src/build.ts';
import { CHOSEN, FLAGSHIP } from '../../packages/tooling/src/paths.ts';
import { serve } from '../../packages/tooling/src/serve.ts';
import { buildSiteOrFail, copyScripts, SITE, SITE_GAMES } from './site.ts';

const isSite = CHOSEN.slug === FLAGSHIP.slug;
await buildGame();
if (isSite) await buildSiteOrFail([FLAGSHIP]);

/** The site's other games are built when their scripts are first asked for, so that the front page needn't wait. */
const builds = new Map<string, Promise<unknown>>([[FLAGSHIP.slug, Promise.resolve()]]);
function whenBuilt(url = ''): Promise<unknown> | undefined {
  const game = SITE_GAMES.find(({ tag }) => isSite && url.startsWith(`/${tag}.`));
  if (game && !builds.has(game.slug)) {
    const built = Promise.all(builds.values()).then(() => buildGame(game));
    builds.set(
      game.slug,
      built.then(() => copyScripts(game)),
    );
  }
  return game && builds.get(game.slug);
}

const files = sirv(isSite ? SITE : CHOSEN.folder, { dev: true });
const { origin } = await serve(
  (request, response) => void Promise.resolve(whenBuilt(request.url)).then(() => files(request, response)),
  Number(process.env.PORT ?? 5173),
);
console.log(`<${CHOSEN.tag}> is at ${origin}/${isSite ? '' : 'demo/'}`);
