// Serves the site or, with `--game=<name>`, that game's own page.
import sirv from 'sirv';
import { buildGame, buildSiteOrFail } from '../build.ts';
import { CHOSEN, FLAGSHIP } from '../paths.ts';
import { serve } from '../serve.ts';
import { SITE } from '../site.ts';

const isSite = CHOSEN.slug === FLAGSHIP.slug;
await buildGame();
if (isSite) await buildSiteOrFail();
const { origin } = await serve(sirv(isSite ? SITE : CHOSEN.folder, { dev: true }), Number(process.env.PORT ?? 5173));
console.log(`<${CHOSEN.tag}> is at ${origin}/${isSite ? '' : 'demo/'}`);
