// The plugin as a site owner gets it.
import { zipSync } from 'fflate';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPlugin } from '../src/build.ts';

/** Builds it, and gives each file's bytes by its path in the zip. */
export async function builtFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'og-plugin-'));
  try {
    await buildPlugin(join(folder, 'og-games'));
    const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
    return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `PLUGIN_ZIP` names a released one to test instead. */
export async function pluginZip() {
  return process.env.PLUGIN_ZIP ? readFileSync(process.env.PLUGIN_ZIP) : Buffer.from(zipSync(await builtFiles()));
}
