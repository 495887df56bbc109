// The public types: what this game adds to the contract.
import type { CommonDetails, CommonRoundEnd, CommonTrackData, EventsOf, Medal, TrackOf } from 'og-core';

export type Layout = 'floor' | 'lane';
export type Colour = 'green' | 'blue' | 'red' | 'yellow';
export type Kind = 'crate' | 'heart' | 'magnet' | 'dynamite' | 'feather';
export type Lesson = 'push' | 'jump' | 'row' | 'magnet' | 'dynamite' | 'feather';
/** Why a round failed. Only a level can fail by `'full'` or `'timeout'`. */
export type Reason = 'lives' | 'full' | 'timeout';

/** In whole cells. x runs to the right, y up from the ground, and z toward the player. */
export interface DepotObject {
  x: number;
  y: number;
  z: number;
  kind: Kind;
  /** A crate has one, and so has any dynamite but the black. */
  colour: Colour | null;
  falling: boolean;
}

export interface Round {
  /** The round's number, which events call `block`. */
  seed: number;
  level: number;
  layout: Layout;
  width: number;
  depth: number;
  height: number;
  lives: number;
  score: number;
  /** Crates. */
  cleared: number;
  rows: number;
  moves: number;
  bestCombo: number;
  timeLeftMs: number;
  /** At 1 the depot is full. */
  load: number;
  /** A random round has medals, and a level a goal, toward which only the worker's own clears count. */
  medals: Record<Medal, number> | null;
  goal: { kind: 'crates' | 'rows'; colour: Colour | null; count: number; done: number; lesson: Lesson | null } | null;
  worker: {
    x: number;
    y: number;
    z: number;
    facing: { x: number; z: number };
    tool: 'magnet' | 'dynamite' | 'feather' | null;
    toolColour: Colour | null;
  };
  objects: DepotObject[];
  /** What the crane carries, at the cell where it would land now. */
  next: DepotObject;
}

export interface RoundEnd extends CommonRoundEnd {
  layout: Layout;
  medal: Medal | null;
  score: number;
  moves: number;
  cleared: number;
  rows: number;
  bestCombo: number;
}

/** The `data` of each `og-track` name. */
export interface TrackData extends CommonTrackData {
  layout_select: { layout: Layout };
  first_action: { action: 'move' | 'push' | 'jump' | 'use' };
  round_end: Omit<RoundEnd, 'replay'>;
}

export type Track = TrackOf<TrackData>;

export interface Details extends CommonDetails {
  'og-level-complete': { level: number; durationMs: number; score: number; moves: number; isBest: boolean };
  'og-level-fail': { level: number; reason: Reason };
  'og-round-end': RoundEnd;
  'og-track': Track;
}

export type CrateShiftEventMap = EventsOf<Details>;
