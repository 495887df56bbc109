// The zip that WordPress installs.
import { join } from 'node:path';
import { SITE_GAMES } from '../../../demo/tools/site.ts';
import { ofGame } from '../../tooling/src/licences/bundled.ts';
import { writePapers } from '../../tooling/src/licences/papers.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { buildPlugin } from '../../wordpress/src/build.ts';
import { zip } from './archive.ts';

export async function makePlugin(work: string, out: string): Promise<void> {
  // WordPress knows a plugin by its folder's name, which must stay the same for an upgrade to replace it.
  const folder = join(work, 'og-games');
  await buildPlugin(folder);
  writePapers(folder, SITE_GAMES.flatMap(ofGame));
  zip(folder, join(out, `og-games-wordpress-${VERSION}.zip`));
}
