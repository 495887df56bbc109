// What a game may use.
export { CommonGauge } from '../generated/bridge.ts';
export { readChallenge } from './contract/challenge.ts';
export type * from './contract/contract.ts';
export { dailySeed } from './contract/days.ts';
export * from './contract/inputs.ts';
export type * from './contract/types.ts';
export * from './element.ts';
export type * from './game.ts';
export { METER_STEP } from './phases/hud.ts';
export * from './picture/engines.ts';
export type { AnySave } from './saves/merge.ts';
export * from './sound/sounds.ts';
export * from './sound/synth.ts';
export type { CommonKey, GameKey } from './text/en.ts';
export * from './text/words.ts';
export * from './views/hud.ts';
export { text } from './views/parts.ts';
