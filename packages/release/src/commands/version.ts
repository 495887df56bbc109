// `npm version` runs this once it has set the root's number. npm wants a copy of it in each package that is published.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../tooling/src/paths.ts';
import { run } from '../../../tooling/src/shell.ts';
import { VERSION } from '../../../tooling/src/version.ts';

const published = readdirSync(join(ROOT, 'packages')).filter(
  (name) => !JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8')).private,
);
run('npm', ['pkg', 'set', `version=${VERSION}`, ...published.map((name) => `--workspace=packages/${name}`)]);
run('npm', ['run', '-s', 'arcade-openapi']);
run('git', ['add', '--update']);
