// Asks cargo which crates go into a program.
import { dirname } from 'node:path';
import { fail, output } from '../shell.ts';
import { type Credit, creditOf, standardTexts } from './credit.ts';

interface Crate {
  name: string;
  version: string;
  /** The workspace's own have none. */
  source: string | null;
  license: string | null;
  authors: string[];
  manifest_path: string;
}

const cargo = (...words: string[]): string =>
  output('cargo', [...words, '--quiet', '--locked']) ?? fail(`Failed: cargo ${words.join(' ')}`);

/** For this machine, unless a `target` is given. Macros and build scripts only run in the build, and are left out. */
export function ofCrates(packages: string[], target?: string): Credit[] {
  const platform = target ?? /^host: (.+)/m.exec(output('rustc', ['-vV'])!)![1]!;
  const asked = packages.map((name) => `--package=${name}`);
  const tree = cargo('tree', ...asked, `--target=${platform}`, '--edges=normal,no-proc-macro', '--prefix=none');
  const used = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  const known: Crate[] = JSON.parse(cargo('metadata', '--format-version=1', `--filter-platform=${platform}`)).packages;
  const crates = known.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
  return [
    { name: 'The Rust standard library', licence: 'MIT OR Apache-2.0', texts: standardTexts('Apache-2.0') },
    ...crates.map(({ name, version, license, authors, manifest_path: manifest }) =>
      creditOf(dirname(manifest), `${name} ${version}`, license ?? '', authors),
    ),
  ];
}
