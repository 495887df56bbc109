// `npm run build` builds every game, the arcade's tag and then the site, or with `--game=<name>` that game alone.
import { buildTag } from '../../packages/tooling/src/arcade-tag.ts';
import { buildGames } from '../../packages/tooling/src/build.ts';
import { ASKED_FOR } from '../../packages/tooling/src/paths.ts';
import { buildSiteOrFail } from './site.ts';

await buildGames();
if (!ASKED_FOR) await buildTag().then(() => buildSiteOrFail());
