// Every check. `npm test -- --game=<name>` runs one game's tests alone. `npm test -- save touch`
// builds, then runs just the test files with those words in their paths, and `npm test -- quick` a few of every kind.
import { existsSync } from 'node:fs';
import { buildServer, checkGames, checkGamesAsWasm, checkServer } from '../check-rust.ts';
import { findChromium } from '../drive/browser.ts';
import { ASKED_FOR, CHOSEN, ROOT, WORDS } from '../paths.ts';
import { runTests } from '../run-tests.ts';
import { fail, output, run, runAside } from '../shell.ts';
import { setUpToolchain } from '../toolchain.ts';

/** The kit's rules, the build's steps, and the smallest game from end to end. */
const QUICK = ['core/test/', 'tooling/test/bundling', 'tooling/test/pack', 'game-ornek/test/contract'];
const INCREMENTAL = ['--incremental', '--tsBuildInfoFile', 'target/tsc.json'];
const isQuick = WORDS.includes('quick');
const words = isQuick ? QUICK : WORDS;

findChromium();
setUpToolchain();
const build = (): Promise<void> =>
  runAside('tsx', ['demo/tools/build.ts', ...(ASKED_FOR ? [`--game=${ASKED_FOR}`] : [])]);

async function buildAndLint(): Promise<void> {
  await build();
  await runAside('prettier', ['--check', '--cache', '.']);
  await runAside('tsc', INCREMENTAL);
  await runAside('eslint', [
    '--max-warnings=0',
    '--cache',
    '--cache-strategy=content',
    '--cache-location=target/eslint/',
    '.',
  ]);
}

if (!words.length && !ASKED_FOR) {
  await Promise.all([checkGames(), buildAndLint().then(checkServer)]);
  await Promise.all([checkGamesAsWasm(), buildServer()]);
} else {
  await build();
  if (isQuick) run('tsc', INCREMENTAL);
  else if (!words.length) run('cargo', ['test', '--quiet', '--locked', '--package', `${ASKED_FOR}-*`]);
}

const listed = output('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.test.js']);
const files = (listed ?? fail('The tests are found with git, so they need a checkout.'))
  .split('\n')
  // A whole run has Örnek's tests already, since `new-game.test.js` runs them on a copy.
  .filter((file) => words.length || ASKED_FOR || !file.startsWith('packages/game-ornek/'))
  .filter((file) => !isQuick || !file.includes('/element/'))
  .filter((file) => !ASKED_FOR || file.startsWith(`packages/${CHOSEN.packageName}/`))
  .filter((file) => existsSync(ROOT + file) && (!words.length || words.some((word) => file.includes(word))));
if (!files.length) fail(`No test file has ${words.join(' or ')} in its path.`);
// Here, and not in the first test that needs it, which would wait with the others behind it.
if (files.some((file) => file.startsWith('packages/arcade/'))) await buildServer();
process.exitCode = +!(await runTests(files));
