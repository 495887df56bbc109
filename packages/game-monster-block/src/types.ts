// The public types: what this game adds to the contract.
import type { ContractDetails, EventsOf, Mode } from 'og-core';

export type MonsterId = 'munch' | 'bongo' | 'bolt';
export type Twist = 'ice' | 'fortified' | 'dominoes' | 'quake' | 'golden-claw';
export type CarState = 'parked' | 'held' | 'flying' | 'wrecked';
export type SlotName =
  'host-controls' | 'header-logo' | 'hero-create' | 'pause-create' | 'result-create' | 'footer-logo';
export type Outcome = 'complete' | 'failed' | 'abandoned';
export type ExportKind = 'card' | 'clip';

/** `ready` is a round that waits for its first input. */
export type Phase = 'loading' | 'home' | 'ready' | 'playing' | 'paused' | 'result' | 'error';

/** Lengths are in world units, from the platform's centre. A heading of 0 faces +z, and π/2 faces +x. */
export interface Round {
  block: number;
  level: number;
  quota: number;
  twists: Twist[];
  timeLeftMs: number;
  score: number;
  destroyed: number;
  combo: number;
  bestCombo: number;
  multiplier: number;
  stompReadyInMs: number;
  monster: { id: MonsterId; x: number; z: number; heading: number; holding: boolean };
  buildings: { x: number; z: number; halfX: number; halfZ: number; height: number; floors: number; health: number }[];
  cars: { x: number; z: number; state: CarState }[];
}

export interface Challenge {
  block: number;
  beat: number;
}

export interface RoundStart {
  mode: Mode;
  level: number;
  block: number;
  monster: MonsterId;
}

export interface RoundEnd extends RoundStart {
  score: number;
  destroyed: number;
  bestCombo: number;
  durationMs: number;
  outcome: Outcome;
}

/** The `data` of each `og-track` name. */
export interface TrackData {
  view: { mode: Mode };
  monster_select: { monster: MonsterId };
  play: RoundStart;
  first_action: { action: 'move' | 'claw' | 'stomp' | 'grab' | 'throw' };
  round_end: RoundEnd;
  retry: RoundStart;
  share: { kind: 'link' | ExportKind; method: 'native' | 'clipboard' | 'text' };
  export: { kind: ExportKind };
  leave_challenge: Challenge;
  slot_click: { slot: SlotName };
}

export type Track = { [Name in keyof TrackData]: { name: Name; data: TrackData[Name] } }[keyof TrackData];

export interface Details extends ContractDetails {
  'og-round-end': RoundEnd;
  'og-track': Track;
  'og-export': { kind: ExportKind; blob: Blob; filename: string };
}

export type MonsterBlockEventMap = EventsOf<Details>;
