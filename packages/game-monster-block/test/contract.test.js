import { readFileSync } from 'node:fs';
import { contractSuite } from '../../core/test/contract-suite.js';
import { BUNDLE } from '../../tooling/src/paths.ts';

async function startWhatIsDue(game) {
  if ((await game.phase()) === 'result') await game.click('Home');
  await game.click('Play');
}

contractSuite({
  tag: 'og-monster-block',
  gameId: 'game-monster-block',
  script: readFileSync(BUNDLE),
  async ready(game) {
    await game.started();
    await game.set({ recording: 'off' });
  },
  async win(game) {
    await startWhatIsDue(game);
    await ((await game.get('mode')) === 'levels' ? game.play() : game.quickRound());
  },
  async lose(game) {
    await startWhatIsDue(game);
    await game.page.keyboard.press('KeyS');
    await game.runOutTheClock();
  },
});
