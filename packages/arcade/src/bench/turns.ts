// Times the same work on a small site and a large one by turns, so that whatever else the machine does falls on both.
import { setTimeout as wait } from 'node:timers/promises';

export async function compareByTurns<Site extends { size: number }>(
  name: string,
  sites: Site[],
  turns: number,
  work: (site: Site, turn: number) => Promise<unknown>,
  restMs = 0,
): Promise<void> {
  const times = sites.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++)
    for (const at of turn % 2 ? [0, 1] : [1, 0]) {
      if (restMs) await wait(restMs);
      const from = performance.now();
      await work(sites[at]!, turn);
      times[at]!.push(performance.now() - from);
    }
  const [small, large] = times.map((each) => each.sort((a, b) => a - b)[turns >> 1]!) as [number, number];
  const [fewer, more] = sites.map(({ size }) => size);
  console.log(`  ${name}: ${large.toFixed(2)} ms at ${more}, ${(large / small).toFixed(2)} times ${fewer}`);
}
