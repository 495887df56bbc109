// `npm run new-game <name>` copies the reference game under a new name.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gameNamed, ROOT, WORDS } from '../paths.ts';
import { fail, output, run } from '../shell.ts';
import { setUpToolchain } from '../toolchain.ts';

const BUILT = /^(dist|generated|node_modules|target)\b/;

const [slug = '', ...rest] = WORDS;
if (rest.length || !/^[a-z]+(-[a-z]+)*$/.test(slug)) {
  fail('Give one name in lower-case letters and hyphens, as in: npm run new-game tower-drop');
}
const game = gameNamed(slug);
const copies = [
  [gameNamed('ornek').folder, game.folder],
  [join(ROOT, 'rust/ornek'), join(ROOT, 'rust', slug)],
] as const;
for (const [, to] of copies) if (existsSync(to)) fail(`${to} already exists. Nothing was changed.`);

const rename = (text: string): string =>
  text.replace(/ornek_|ornek|Ornek|Örnek/g, (found) => {
    if (found === 'Örnek') return game.className.replace(/\B[A-Z]/g, ' $&');
    return found === 'Ornek' ? game.className : found === 'ornek' ? slug : `${slug.replaceAll('-', '_')}_`;
  });

setUpToolchain();
for (const [from, to] of copies) {
  for (const path of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    if (BUILT.test(path) || !statSync(join(from, path)).isFile()) continue;
    mkdirSync(dirname(join(to, path)), { recursive: true });
    writeFileSync(join(to, path), rename(readFileSync(join(from, path), 'utf8')));
  }
}

// The lock files gain the new packages, and a longer name may have pushed lines past their width.
if (output('cargo', ['metadata', '--format-version=1']) === undefined) fail('Failed: cargo metadata');
run('cargo', ['fmt', ...readdirSync(join(ROOT, 'rust', slug)).map((crate) => `--package=${slug}-${crate}`)]);
run('prettier', ['--write', '--log-level=warn', game.folder]);
console.log(
  `Made packages/${game.packageName} and rust/${slug}. To play it:\n\nnpm run dev --workspace=packages/${game.packageName}`,
);
