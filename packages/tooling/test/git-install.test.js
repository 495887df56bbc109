// The arguments that install from git, in the docs and in the check, get past npm 12's refusal of git URLs.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { SOURCES } from '../src/install/sources.ts';
import { ROOT } from '../src/paths.ts';

const scratch = mkdtempSync(join(tmpdir(), 'git-install-'));
after(() => rmSync(scratch, { recursive: true }));

function createPackage(manifest) {
  const folder = mkdtempSync(join(scratch, 'package-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return folder;
}

/** Like the game, it is built at install. */
const repository = createPackage({ name: 'toy', version: '1.0.0', scripts: { prepare: 'echo > built' } });
const git = (...args) => execFileSync('git', args, { cwd: repository, stdio: 'ignore' });
git('init');
git('add', '.');
git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', 'commit', '-m', 'Toy');

/** Installs that repository in place of the git URL among `args`. */
function install(args) {
  const cwd = createPackage({});
  // npm 12's default, so that npm 11 behaves alike.
  writeFileSync(join(cwd, '.npmrc'), 'allow-git=none');
  const url = `git+${pathToFileURL(join(repository, '.git'))}`;
  const ours = args.map((arg) => (arg.startsWith('git+') ? url : arg));
  const { stderr } = spawnSync('npm', ['install', '--no-audit', ...ours], { cwd, encoding: 'utf8' });
  assert.ok(existsSync(join(cwd, 'node_modules/toy/built')), `npm install ${args.join(' ')}\n${stderr}`);
}

test('the check’s arguments install and build a git package', () => {
  install([SOURCES.find(({ name }) => name === 'git').locate(scratch)].flat());
});

test('so does each such command in the docs', () => {
  const pages = execFileSync('git', ['ls-files', '*.md'], { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  const text = pages.map((page) => readFileSync(join(ROOT, page), 'utf8')).join('\n');
  const commands = [...text.matchAll(/npm (?:install|i) ([^#`\n]*git\+[^#`\n]*)/g)];
  assert.ok(commands.length);
  for (const [, args] of commands) install(args.trim().split(/ +/));
});
