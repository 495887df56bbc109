// Builds the site into static files. Every address in them is relative, so they work under any path.
import { build } from 'esbuild';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { CATALOGUE } from '../src/catalogue.ts';
import { buildTagScripts } from '../../packages/tooling/src/arcade-tag.ts';
import { bundledFiles } from '../../packages/tooling/src/bundling/inputs.ts';
import { packLanguages } from '../../packages/tooling/src/packs.ts';
import { gameNamed, type GamePaths, ROOT } from '../../packages/tooling/src/paths.ts';
import { fail } from '../../packages/tooling/src/shell.ts';
import { BROWSERS } from '../../packages/tooling/src/targets.ts';
import { announce } from '../../packages/tooling/src/toolchain.ts';
import { buildAdmin } from './admin.ts';
import { writeBrandFiles } from './brand.ts';
import { writePages } from './pages.ts';

const SOURCE = join(ROOT, 'demo');
export const SITE = join(SOURCE, 'dist');
export const SITE_GAMES = CATALOGUE.map(({ slug }) => gameNamed(slug));

const DEFAULT_HOST = 'https://us.i.posthog.com';

/** The messages never repeat a refused value, which may be a secret. */
function readAnalytics({ POSTHOG_KEY: key, POSTHOG_HOST }: NodeJS.ProcessEnv): { key: string; host: string } {
  if (!key) return { key: '', host: '' };
  if (!/^phc_[A-Za-z0-9]{20,}$/.test(key)) {
    throw Error('POSTHOG_KEY must be a public project key, which starts with phc_. Every visitor can read it.');
  }
  const host = POSTHOG_HOST || DEFAULT_HOST;
  if (!URL.canParse(host) || !/^https?:\/\/[^@?#\s]+$/.test(host)) {
    throw Error(`POSTHOG_HOST must be an address like ${DEFAULT_HOST}, with no login, query or fragment.`);
  }
  return { key, host };
}

/** The site's pages load the full script. The small one and its language packs are there for other pages. */
export function scriptsOf({ bundle, fullBundle, folder, tag }: GamePaths): string[] {
  return [bundle, fullBundle, ...packLanguages(folder).map((code) => join(folder, `dist/${tag}.${code}.js`))];
}

/** The site may be being served, so a script is never there by half. */
export function putScript(script: string, content: string | Buffer, outdir = SITE): void {
  const path = join(outdir, basename(script));
  writeFileSync(`${path}.part`, content);
  renameSync(`${path}.part`, path);
}

export function copyScripts(game: GamePaths, outdir = SITE): void {
  for (const script of scriptsOf(game)) putScript(script, readFileSync(script), outdir);
}

/** Replaces `outdir`. The scripts of `games` are copied in, and must have been built. Gives the files that it bundled. */
export async function buildSite(outdir = SITE, env = process.env, games = SITE_GAMES): Promise<string[]> {
  const { key, host } = readAnalytics(env);
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    metafile: true,
    absWorkingDir: SOURCE,
    entryPoints: {
      site: 'src/main.ts',
      game: 'src/game.ts',
      games: 'src/games.ts',
      workbench: 'src/workbench/main.ts',
      'styles/games': 'src/styles/games.css',
      'styles/site': 'src/styles/site.css',
      'styles/workbench': 'src/styles/workbench.css',
    },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: BROWSERS,
    loader: { '.woff2': 'file' },
    assetNames: 'fonts/[name]',
    chunkNames: 'chunks/[hash]',
    define: { POSTHOG_KEY: JSON.stringify(key), POSTHOG_HOST: JSON.stringify(host) },
  });

  const { resolve } = createRequire(join(SOURCE, 'package.json'));
  cpSync(join(SOURCE, 'public'), outdir, { recursive: true });
  writePages(outdir);
  await writeBrandFiles(outdir);
  await buildTagScripts(outdir);
  for (const game of games) copyScripts(game, outdir);
  cpSync(resolve('@fontsource/anton/LICENSE'), join(outdir, 'fonts/OFL.txt'));
  if (key) cpSync(resolve('posthog-js/LICENSE'), join(outdir, 'chunks/posthog-LICENSE.txt'));
  return bundledFiles(metafile, SOURCE);
}

/** The site, with the pages that need an arcade. A refused analytics setting ends the command with its message. */
export async function buildSiteOrFail(games?: GamePaths[]): Promise<void> {
  announce('Building the site');
  await buildSite(SITE, process.env, games).catch(({ message }: Error) => fail(message));
  await buildAdmin(SITE);
}
