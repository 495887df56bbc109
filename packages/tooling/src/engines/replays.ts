// Records a round by each device in a browser, and checks that Node and a native program give the score that it showed.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fumble, type Fumbled, trials } from '../drive/fumble.ts';
import { CHOSEN, GAME } from '../paths.ts';
import { fail, output } from '../shell.ts';
import { type Browser, waitFor } from './webdriver.ts';

/** A round at 240 frames a second has 10,800 of them. */
const ROUND_PATIENCE_MS = 600_000;

async function checkReplay({ replay, score }: Pick<Fumbled, 'replay' | 'score'>): Promise<void> {
  const { verify } = await import(pathToFileURL(join(GAME, 'dist/verify.js')).href);
  const example = ['--quiet', '--locked', `--package=${CHOSEN.slug}-verify`, '--example=replays'];
  const native = output('cargo', ['run', ...example, 'score', replay]) ?? fail('The replay was refused natively.');
  assert.deepEqual({ node: (await verify(replay)).score, native: +native }, { node: score, native: score });
}

/** `played` is the round that was played with real keys. Gives a line about the others. */
export async function checkReplays(browser: Browser, turn: number, played: Omit<Fumbled, 'pauses'>): Promise<string> {
  await checkReplay(played);
  const lines = [];
  for (const trial of trials(turn)) {
    const script = `host.round = undefined;
      (${fumble})(host.game, arguments[0]).then((round) => (host.round = round), (error) => (host.round = { error: error.message }))`;
    await browser.post('execute/sync', { script, args: [trial] });
    const ask = (): Promise<Fumbled | null> => browser.post('execute/sync', { script: 'return host.round', args: [] });
    const round = await waitFor(`a round by ${trial[0]}`, ask, ROUND_PATIENCE_MS);
    assert.ok(
      round.score && round.pauses,
      `The round by ${trial[0]} had no score or no pause: ${JSON.stringify(round)}`,
    );
    await checkReplay(round);
    lines.push(`${trial.join(' at ')}: ${round.score}`);
  }
  return lines.join(', ');
}
