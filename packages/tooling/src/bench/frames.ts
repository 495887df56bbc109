// A game's busiest frames against the flagship's, in one run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame } from '../build.ts';
import { CHOSEN, FLAGSHIP, type GamePaths } from '../paths.ts';
import { type Lab, median } from './lab.ts';
import { type Frame, type Showing, time } from './playback.ts';

export const busyFile = (game: GamePaths): string => join(game.folder, 'test/busy.json');

/** A game's `test/busy.json` has, by name, a replay and the time from which ten seconds of it are at their busiest. */
export function busyRounds(game: GamePaths): [name: string, Showing][] {
  const rounds = JSON.parse(readFileSync(busyFile(game), 'utf8')) as Record<string, Showing>;
  return Object.entries(rounds).map(([name, round]) => [`${game.slug}, ${name}`, { ...round, game }]);
}

export async function frames(lab: Lab): Promise<void> {
  if (CHOSEN.slug === FLAGSHIP.slug) return;
  await buildGame(FLAGSHIP);
  const rounds = [...busyRounds(FLAGSHIP), ...busyRounds(CHOSEN)];
  const sides = await time(
    lab,
    rounds.map(([, showing]) => showing),
  );
  const compare = (side: number, key: keyof Frame): string => {
    const [ours, flagships] = [side, 0].map((at) => median(sides[at]!.map((frame) => frame[key]))) as [number, number];
    return `${ours.toFixed(2)} ms, ratio ${(ours / flagships).toFixed(2)}`;
  };
  for (const [side, [name]] of rounds.entries())
    console.log(
      `${name}: whole frame ${compare(side, 'wholeMs')} (target 1). Its wasm alone: ${compare(side, 'mainMs')}`,
    );
}
