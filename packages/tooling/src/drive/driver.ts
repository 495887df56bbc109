// Plays any of our games for og-check, with real key presses and on the probe's clock.
import type { Locator, Page } from 'playwright-core';
import { bot } from './bot.ts';
import { Player } from './player.ts';
import { probeScript } from './probe.ts';

interface Seat {
  page: Page;
  element: Locator;
}

export const initScript = probeScript();

export function advance({ page }: Seat, ms: number): Promise<void> {
  return page.evaluate((ms) => probe.advance(ms, 50, false), ms);
}

async function startWhatIsDue({ page, element }: Seat): Promise<Player> {
  const player = new Player(page, element);
  // A locator would look for the element again at each of the bot's decisions, which takes longer than the decision.
  const handle = await element.elementHandle();
  player.read = (reader, arg) => handle!.evaluate(reader as never, arg) as never;
  // Filming a round in software GL takes far longer than playing it.
  await player.read((game, inputs) => void Object.assign(game, { recording: 'off' }, inputs), bot.EASY_INPUTS);
  await player.settle();
  if ((await player.phase()) === 'result') await player.click('Home');
  await player.click('Play');
  return player;
}

export async function win(seat: Seat): Promise<void> {
  const player = await startWhatIsDue(seat);
  if ((await player.read((game) => game.mode)) === 'levels') return void (await player.play());
  await player.play(bot.hasScored);
  await player.runOutTheClock();
}

export async function lose(seat: Seat): Promise<void> {
  await (await startWhatIsDue(seat)).lose();
}
