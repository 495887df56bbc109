// Every check, the quickest first. `npm test -- --game=<name>` runs one game's tests alone. `npm test -- save touch`
// builds, then runs just the test files with those words in their paths, and `npm test -- quick` a few of every kind.
import { existsSync } from 'node:fs';
import { findChromium } from '../drive/browser.ts';
import { ASKED_FOR, CHOSEN, ROOT, WORDS } from '../paths.ts';
import { runTests } from '../run-tests.ts';
import { fail, output, run, runAside } from '../shell.ts';
import { setUpToolchain, setUpWasmTests } from '../toolchain.ts';
import { RUST_ENV } from '../wasm.ts';

/** The kit's rules, the build's steps, and the smallest game from end to end. */
const QUICK = ['core/test/', 'tooling/test/bundling', 'tooling/test/pack', 'game-ornek/test/contract'];
const isQuick = WORDS.includes('quick');
const words = isQuick ? QUICK : WORDS;

findChromium();
run('tsx', ['demo/tools/build.ts', ...(ASKED_FOR ? [`--game=${ASKED_FOR}`] : [])]);
setUpToolchain();

if (isQuick) {
  run('tsc', []);
} else if (!words.length && ASKED_FOR) {
  run('cargo', ['test', '--quiet', '--locked', '--package', `${ASKED_FOR}-*`]);
} else if (!words.length) {
  run('cargo', ['fmt', '--check']);
  // Each uses one core, and so do most of cargo's steps.
  const linted = [
    runAside('prettier', ['--check', '.']),
    runAside('eslint', ['--max-warnings=0', '.']),
    runAside('tsc', []),
  ];
  // The arcade is mostly tested from outside, as its binary, so its many crates are compiled for that profile alone.
  const [games, arcade] = [
    ['--workspace', '--exclude=arcade', '--exclude=arcade-packed'],
    ['--package=arcade', '--package=arcade-packed', '--profile=shipped'],
  ];
  for (const crates of [[...games, '--features=bridge/brand'], arcade])
    run('cargo', ['clippy', '--quiet', '--locked', ...crates, '--all-targets', '--', '--deny=warnings']);
  for (const crates of [games, [...arcade, '--lib']]) run('cargo', ['test', '--quiet', '--locked', ...crates]);
  const inWasm = await setUpWasmTests();
  run('cargo', ['test', '--locked', ...inWasm, '--package', '*-web', '--test', 'replay'], RUST_ENV);
  await Promise.all(linted);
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
if (files.some((file) => file.startsWith('packages/arcade/')))
  run('cargo', ['build', '--quiet', '--locked', '--package=arcade', '--profile=shipped']);
process.exitCode = +!(await runTests(files));
