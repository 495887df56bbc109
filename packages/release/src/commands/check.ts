// `npm run check-release` tries the files in `release/` as their users would, outside the checkout. It runs the tests
// that `npm test` runs on files of its own making, and the slow ones in `test/slow`. Words choose among them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, WORDS } from '../../../tooling/src/paths.ts';
import { runTests } from '../../../tooling/src/run-tests.ts';
import { fail, output } from '../../../tooling/src/shell.ts';
import { VERSION } from '../../../tooling/src/version.ts';

const TESTS = ['packages/release/test/*.test.js', 'packages/release/test/slow/*', 'packages/wordpress/test/*.test.js'];

const release = (process.env.RELEASE = join(ROOT, 'release'));
if (!existsSync(release)) fail('There is nothing to check. Run this first: npm run release');
process.env.PLUGIN_ZIP = join(release, `og-games-wordpress-${VERSION}.zip`);

const files = output('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...TESTS])!.split('\n');
process.exitCode = +!(await runTests(
  files.filter((file) => !WORDS.length || WORDS.some((word) => file.includes(word))),
));
