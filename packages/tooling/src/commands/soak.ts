import { join } from 'node:path';
import { buildGame } from '../build.ts';
import { GAME } from '../paths.ts';
import { run } from '../shell.ts';

await buildGame();
run('tsx', ['--test', '--test-reporter=spec', join(GAME, 'test/soak.test.js')], {
  SOAK_ACTIONS: '10000',
});
