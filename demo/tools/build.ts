// `npm run build` builds every game, the arcade's tag and then the site. With `--game=<name>` it builds that game
// alone, and with `admin` only the owner's page, into a site that is built already.
import { buildTag } from '../../packages/tooling/src/arcade-tag.ts';
import { buildGames } from '../../packages/tooling/src/build.ts';
import { ASKED_FOR } from '../../packages/tooling/src/paths.ts';
import { buildAdmin } from './admin.ts';
import { buildSiteOrFail, SITE } from './site.ts';

if (process.argv.includes('admin')) {
  await buildAdmin(SITE);
} else {
  await buildGames();
  if (!ASKED_FOR) await buildTag().then(() => buildSiteOrFail());
}
