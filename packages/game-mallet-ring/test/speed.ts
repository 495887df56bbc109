// `npm run speed`: how much faster than real time the script's own wasm steps a world of ten, in chaos turns.
import { CommonCue, CommonGauge, Shot } from '../../core/generated/bridge.ts';
import { type LanedWasm, orderOf } from '../src/seats.ts';
import { bareWasm } from '../../tooling/src/drive/bare-wasm.ts';
import { Action, Gauge, LIMITS } from '../generated/names.ts';

const MATCHES = 200;
const SETTING_LANE = 10;
const wasm = (await bareWasm()) as LanedWasm;
const set = (name: string, value: number): void =>
  wasm.order(orderOf(SETTING_LANE, (Object.keys(LIMITS).indexOf(name) << 16) | (value * 100)));

let [playedMs, tookMs] = [0, 0];
for (let seed = 0; seed < MATCHES; seed++) {
  wasm.load(seed, 0, 1, 0, 0);
  set('fighters', 10);
  set('chaosChance', 1);
  wasm.control(0, 0, 0, Action.Dash, -1, -1);
  // Only the hunts of all ten count, since the wheel and a smaller crowd are quicker.
  for (let cues = 0; !(cues & CommonCue.Ended) && wasm.read()[Gauge.Left] === 10;) {
    const [isHunt, before] = [wasm.read()[Gauge.Stage] === 1, wasm.read()[CommonGauge.PlayedMs]!];
    const start = performance.now();
    cues = wasm.advance(250, Shot.Play, false);
    if (!isHunt) continue;
    tookMs += performance.now() - start;
    playedMs += wasm.read()[CommonGauge.PlayedMs]! - before;
  }
}
console.log(
  `${Math.round(playedMs / 1000)} s of hunts, ${Math.round(playedMs / tookMs)} times as fast as real time (target 200)`,
);
