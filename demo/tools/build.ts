// `npm run build` builds every game and then the site, or with `--game=<name>` that game alone.
import { buildGames } from '../../packages/tooling/src/build.ts';
import { ASKED_FOR } from '../../packages/tooling/src/paths.ts';
import { buildSiteOrFail } from './site.ts';

await buildGames();
if (!ASKED_FOR) await buildSiteOrFail();
