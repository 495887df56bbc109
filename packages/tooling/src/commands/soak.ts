import { buildGame } from '../build.ts';
import { run } from '../shell.ts';

await buildGame();
run('tsx', ['--test', '--test-reporter=spec', 'packages/game-monster-block/test/soak.test.js'], {
  SOAK_ACTIONS: '10000',
});
