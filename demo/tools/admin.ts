// Builds the two pages that only an arcade can serve: the owner's, in admin/, and draw.html.
import { build } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundledFiles } from '../../packages/tooling/src/bundling/inputs.ts';
import { ROOT } from '../../packages/tooling/src/paths.ts';
import { BROWSERS } from '../../packages/tooling/src/targets.ts';

const SOURCE = join(ROOT, 'packages/admin');

/** They use the icon, pictures and games of the site in `site`. Gives the files that it bundled. */
export async function buildAdmin(site: string): Promise<string[]> {
  const outdir = join(site, 'admin');
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    metafile: true,
    absWorkingDir: SOURCE,
    entryPoints: { admin: 'src/admin.ts', draw: 'src/draw/index.ts', styles: 'src/styles/index.css' },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: BROWSERS,
    loader: { '.woff2': 'file' },
    assetNames: 'fonts/[name]',
    chunkNames: 'chunks/[hash]',
  });
  cpSync(join(SOURCE, 'pages'), site, { recursive: true });
  return bundledFiles(metafile, SOURCE);
}
