// Packs a folder. The same files give the same archive, whenever and by whom they were made.
import { zipSync } from 'fflate';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { create } from 'tar';

/** A zip's dates have no time zone, so this one has none either. */
const DATE = '2020-01-01T00:00:00';

/** Each begins with the folder's own name. */
function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return files.map((path) => `${basename(folder)}/${path.replaceAll('\\', '/')}`).sort();
}

export function zip(folder: string, file: string): void {
  const entries = filesIn(folder).map((path) => [path, readFileSync(join(dirname(folder), path))]);
  writeFileSync(file, zipSync(Object.fromEntries(entries), { level: 9, mtime: DATE }));
}

export function tarball(folder: string, file: string): void {
  const mtime = new Date(`${DATE}Z`);
  create({ file, cwd: dirname(folder), gzip: { level: 9 }, portable: true, mtime, sync: true }, filesIn(folder));
}
