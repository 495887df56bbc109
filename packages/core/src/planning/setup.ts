// Reads which round a replay is of.
import { CommonGauge, type Wasm } from '../../generated/bridge.ts';
import type { Setup } from './plan.ts';

/** Gives undefined if it isn't a sound replay of this game. Otherwise it leaves that round in the engine. */
export function setupOf(wasm: Wasm, replay: string): Setup | undefined {
  if (!wasm.watch(replay)) return;
  const gauges = wasm.read();
  return {
    seed: gauges[CommonGauge.Seed]!,
    level: gauges[CommonGauge.Level]!,
    levelCount: gauges[CommonGauge.LevelCount]!,
    edition: gauges[CommonGauge.Edition]!,
  };
}
