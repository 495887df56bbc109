// Plays Monster Block for og-check, with real key presses and on the probe's clock.
import { Player } from '../../tooling/src/drive/player.ts';
import { probeScript } from '../../tooling/src/drive/probe.ts';

export const initScript = probeScript();

export function advance({ page }, ms) {
  return page.evaluate((ms) => probe.advance(ms, 50, false), ms);
}

async function startWhatIsDue({ page, element }) {
  const player = new Player(page, element);
  // Filming a round in software GL takes far longer than playing it.
  await player.read((game) => void (game.recording = 'off'));
  await player.settle();
  if ((await player.phase()) === 'result') await player.click('Home');
  await player.click('Play');
  return player;
}

export async function win(seat) {
  const player = await startWhatIsDue(seat);
  if ((await player.read((game) => game.mode)) === 'levels') return void (await player.play());
  // A random round is complete if the time runs out with any building down.
  await player.play(({ destroyed }) => destroyed > 0);
  await player.runOutTheClock();
}

export async function lose(seat) {
  const player = await startWhatIsDue(seat);
  await seat.page.keyboard.press('KeyS');
  await player.runOutTheClock();
}
