// Builds the site that goes inside the server.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildAdmin } from '../../../demo/tools/admin.ts';
import { buildSite, SITE_GAMES } from '../../../demo/tools/site.ts';
import { ofGame, ofInputs } from '../../tooling/src/licences/bundled.ts';
import type { Credit } from '../../tooling/src/licences/credit.ts';
import { licencesText } from '../../tooling/src/licences/papers.ts';
import { ROOT } from '../../tooling/src/paths.ts';

/** A server for another kind of machine is given this folder, so that every server of a release has the same scripts. */
export const PREPARED = join(ROOT, 'target/release-site');
export const PACKED_SITE = join(PREPARED, 'site');
export const SITE_CREDITS = join(PREPARED, 'credits.json');

/** It has no analytics, whatever the environment says. */
export async function prepareSite(): Promise<void> {
  rmSync(PREPARED, { recursive: true, force: true });
  const inputs = [...(await buildSite(PACKED_SITE, {})), ...(await buildAdmin(PACKED_SITE))];
  const credits: Credit[] = [...ofInputs(inputs), ...SITE_GAMES.flatMap(ofGame)];
  writeFileSync(join(PACKED_SITE, 'LICENSES.txt'), licencesText(credits));
  writeFileSync(SITE_CREDITS, JSON.stringify(credits));
}
