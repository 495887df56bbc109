// Loading a save, adding a round and handing it back should cost in proportion to its size.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Save } from '../../../core/src/saves/save.ts';
import { median } from './lab.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function cost(records: number): { ms: number; bytes: number } {
  const levels = Array.from({ length: records }, (_, index) => index + 1);
  const bests = Object.fromEntries(levels.map((level) => [level, level * 7]));
  const completedLevels = levels.map((level) => ({
    level,
    durationMs: 9000,
    completedAt: new Date(0).toISOString(),
    score: level,
  }));
  const state = { version: 1, gameId: 'bench', completedLevels, bestTimes: bests, bestScores: bests };
  const use = (): Save => {
    const save = new Save('bench');
    save.load(state);
    save.progress.addRound({ level: 1, durationMs: 1, record: { score: 9 } });
    save.progress.toState(1);
    return save;
  };
  const times = Array.from({ length: 41 }, () => {
    const start = performance.now();
    use();
    return performance.now() - start;
  });
  const heap = (): number => (collectGarbage(), process.memoryUsage().heapUsed);
  const before = heap();
  const kept = Array.from({ length: 20 }, use);
  return { ms: median(times), bytes: (heap() - before) / kept.length };
}

export function saves(): void {
  cost(1000);
  const [small, large] = [cost(1000), cost(10_000)];
  const times = (key: 'ms' | 'bytes'): string => (large[key] / small[key]).toFixed(1);
  console.log(
    `A save of 10,000 records against one of 1,000: ${times('ms')} times the time (${large.ms.toFixed(1)} ms), ${times('bytes')} times the memory`,
  );
}
