// Plays a round from an input log, so that every engine gets the same keys at the same game time.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bot, type CommonRound as Round, type Keys } from '../drive/bot.ts';
import type { Visitor } from './visitor.ts';

/** For each step of a round, the keys that are held and any key that is tapped. */
export type InputLog = Keys[];

const STEP_MS = 200;
const MOST_STEPS = 300;
/** Software GL is slow, so only one step in this many is drawn. */
const DRAW_EVERY = 12;
const SHOT_STEP = 2 * DRAW_EVERY;
/** The clip is recorded in real time, and needs some between its frames. */
const FILM_MS = 100;

/** Follows `log`, or lets the bot fill it if it is empty. Gives the round as it ended, and a screenshot of play. */
export async function playRound(visitor: Visitor, log: InputLog): Promise<{ round: Round; shot: Buffer }> {
  const botPlays = !log.length;
  await visitor.click('primary');
  let { phase, round } = await visitor.advance(1000);
  assert.equal(phase, 'ready');

  let shot: Buffer | undefined;
  for (let step = 0; phase !== 'result' && step < (botPlays ? MOST_STEPS : log.length); step++) {
    const { hold, tap } = (log[step] ??= bot.keysFor(round));
    if (tap) await visitor.hold([...hold, tap]);
    await visitor.hold(hold);
    const draw = step % DRAW_EVERY === 0;
    ({ phase, round } = await visitor.advance(STEP_MS, draw));
    if (draw) await sleep(FILM_MS);
    if (step === SHOT_STEP) shot = await visitor.screenshot();
  }
  await visitor.hold([]);
  // In a round that outlasts the log, the player stands still.
  while (phase === 'playing') ({ phase, round } = await visitor.advance(2000));
  assert.equal(phase, 'result');
  assert.ok(bot.hasScored(round), 'The round achieved nothing');
  return { round, shot: shot! };
}
