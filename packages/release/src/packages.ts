// The npm tarballs. Each package's own `prepack` builds it, as it does for `npm pack` in a checkout.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SITE_GAMES } from '../../../demo/tools/site.ts';
import { ROOT } from '../../tooling/src/paths.ts';
import { run } from '../../tooling/src/shell.ts';

/** These ship their whole `dist`, so nothing may be left in it from before. */
const OTHERS = ['og-arcade', 'check'];

export function makePackages(_: string, out: string): void {
  for (const name of OTHERS) rmSync(join(ROOT, 'packages', name, 'dist'), { recursive: true, force: true });
  for (const name of [...SITE_GAMES.map(({ packageName }) => packageName), ...OTHERS])
    run('npm', ['pack', '--loglevel=error', `--workspace=packages/${name}`, `--pack-destination=${out}`]);
}
