// The public types: what this game adds to the contract.
import type { CommonDetails, CommonRoundEnd, CommonTrackData, EventsOf, TrackOf } from 'og-core';

// prettier-ignore
export type Effect =
  | 'thunder' | 'ice' | 'hidden' | 'fragile' | 'jelly' | 'pulse'
  | 'golden' | 'explosive' | 'magnetic'
  | 'slow' | 'fast' | 'grounded' | 'dark' | 'ghost'
  | 'lightning' | 'shockwave' | 'updraft';
export type Theme = 'simple' | 'classic' | 'ember' | 'crystal' | 'desert';
export type Stage = 'wheel' | 'hunt' | 'between' | 'over';
/** `time` takes a hunter who lets a turn run out on the smallest ring. */
export type Cause = 'mallet' | 'fall' | 'lightning' | 'time';

export interface EffectRule {
  enabled?: boolean;
  /** Its share of its category's draws. */
  weight?: number;
}

export interface HazardRule extends EffectRule {
  /** From its mark until it goes off. */
  delaySeconds?: number;
  radius?: number;
}

/** docs/mallet-ring.md gives each one's default and range. Numbers are kept to a hundredth. */
export interface Rules {
  fighters?: number;
  botSkill?: 'easy' | 'normal' | 'hard';
  theme?: Theme | 'random';
  huntSeconds?: number;
  wheelSeconds?: number;
  betweenSeconds?: number;
  doubleChance?: number;
  tripleChance?: number;
  chaosChance?: number;
  floorChance?: number;
  malletChance?: number;
  fightersChance?: number;
  hitChance?: number;
  maxEffects?: number;
  recentPicks?: number;
  hitFall?: number;
  baseRadius?: number;
  radiusPerFighter?: number;
  maxRadius?: number;
  shrink?: number;
  effects?: Partial<Record<Effect, EffectRule>> & {
    thunder?: HazardRule & { seconds?: number; everySeconds?: number };
    pulse?: HazardRule & { everySeconds?: number };
    explosive?: HazardRule;
    lightning?: HazardRule & { spots?: number };
    shockwave?: HazardRule;
  };
}

/** The wheel decides what is left out. A hunter is an index of `round.fighters`. */
export interface Turn {
  hunters?: number[];
  effects?: Effect[];
}

/** Lengths are from the ring's middle. On the screen, +x runs down to the right and +z down to the left. */
export interface Fighter {
  name: string;
  x: number;
  y: number;
  z: number;
  alive: boolean;
  hunter: boolean;
  person: boolean;
  score: number;
}

export interface Round {
  seed: number;
  level: number;
  /** From 1, or 0 before the first. */
  turn: number;
  stage: Stage;
  theme: Theme;
  radius: number;
  /** Of the hunt. */
  timeLeftMs: number;
  effects: Effect[];
  /** The player's index in `fighters`, whose score and counts these are. It is 0 unless online, and -1 for a spectator. */
  seat: number;
  /** How many play at this screen. They are in the seats from `seat` on. */
  people: number;
  score: number;
  won: boolean;
  knockouts: number;
  timesPicked: number;
  turnsSurvived: number;
  fighters: Fighter[];
}

export interface Statistics {
  wins: number;
  knockouts: number;
  timesPicked: number;
  matches: number;
  turnsSurvived: number;
}

export interface RoundEnd extends CommonRoundEnd {
  score: number;
  won: boolean;
  knockouts: number;
  turnsSurvived: number;
  /** A server ran it, so its `replay` is empty. */
  online?: true;
}

/** The `data` of each `og-track` name. */
export interface TrackData extends CommonTrackData {
  first_action: { action: 'move' | 'jump' | 'dash' | 'leap' };
  round_end: Omit<RoundEnd, 'replay'>;
}

export interface Details extends CommonDetails {
  'og-level-complete': { level: number; durationMs: number; score: number; isBest: boolean };
  'og-level-fail': { level: number; reason: 'knocked-out' };
  'og-round-end': RoundEnd;
  'og-track': TrackOf<TrackData>;
  /** A fighter is out. It and whoever gets the credit are indexes of `round.fighters`. */
  'og-knockout': { fighter: number; by: number | null; cause: Cause };
  /** With `online`, bytes for the host to carry to the server. */
  'og-send': { data: Uint8Array<ArrayBuffer> };
}

export type MalletRingEventMap = EventsOf<Details>;
