// The server's archive, for the kind of machine that this is: one program with the site inside, and the files to deploy it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ofCrates } from '../../tooling/src/licences/crates.ts';
import { ROOT } from '../../tooling/src/paths.ts';
import { announce, cargoBuild } from '../../tooling/src/toolchain.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { tarball } from './archive.ts';
import { writeManual } from './manual.ts';
import { PACKED_SITE, SITE_CREDITS } from './site.ts';

const CRATE = 'arcade-packed';
const NAME = `arcade-${VERSION}-${process.platform === 'darwin' ? 'macos' : process.platform}-${process.arch}`;

/** The site must have been prepared. */
export async function makeServer(work: string, out: string): Promise<void> {
  announce('Compiling the arcade, with the site inside');
  const [program] = await cargoBuild(CRATE, ['--profile=shipped'], { PACKED_SITE }, CRATE);
  const folder = join(work, NAME);
  cpSync(program!, join(folder, 'arcade'));
  cpSync(join(ROOT, 'deploy'), join(folder, 'deploy'), { recursive: true });
  writeManual(folder, [...JSON.parse(readFileSync(SITE_CREDITS, 'utf8')), ...ofCrates([CRATE])]);
  tarball(folder, join(out, `${NAME}.tar.gz`));
}
