// The lines that put a game in a page, each script with the hash that a browser checks it against.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The scripts are in `folder`, and a page finds them at `address`. */
export function tagsToPaste(
  folder: string,
  address: string,
  tag: string,
  element: string,
): Record<'full' | 'small', string> {
  function script(file: string): string {
    const hash = createHash('sha384')
      .update(readFileSync(join(folder, file)))
      .digest('base64');
    return `<script defer src="${address}${file}"\n  integrity="sha384-${hash}"\n  crossorigin="anonymous"></script>`;
  }
  const lines = (file: string): string =>
    [script(file), script('og-arcade.js'), `<og-arcade server="none">${element}</og-arcade>`].join('\n');
  return { full: lines(`${tag}.full.js`), small: lines(`${tag}.js`) };
}
