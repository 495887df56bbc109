// The public types: what this game adds to the contract.
import type {
  CommonDetails,
  CommonRoundEnd,
  CommonRoundStart,
  CommonTrackData,
  EventsOf,
  Medal,
  TrackOf,
} from 'og-core';

export type MonsterId = 'munch' | 'bongo' | 'bolt';
/** The names of a mascot's clips. One that is left out is found by its name, and `''` is none. */
export type MascotClips = Partial<Record<'stand' | 'run' | 'strike', string>>;
export type Edition = 'classic' | 'grand';
export type Twist = 'ice' | 'fortified' | 'dominoes' | 'quake' | 'golden-claw';
export type BuildingKind = 'house' | 'tank' | 'clock-tower' | 'lighthouse' | 'radio-mast';
export type CarState = 'parked' | 'held' | 'flying' | 'wrecked';

/** Lengths are in world units, from the platform's centre. A heading of 0 faces +z, and π/2 faces +x. */
export interface Round {
  block: number;
  edition: Edition;
  /** The score that wins each. The classic edition has none. */
  medals: Record<Medal, number> | null;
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
  buildings: {
    x: number;
    z: number;
    halfX: number;
    halfZ: number;
    height: number;
    floors: number;
    health: number;
    /** In the grand edition only. */
    kind?: BuildingKind;
  }[];
  cars: { x: number; z: number; state: CarState }[];
}

export interface RoundStart extends CommonRoundStart {
  monster: MonsterId;
}

export interface RoundEnd extends CommonRoundEnd, RoundStart {
  edition: Edition;
  medal: Medal | null;
  score: number;
  destroyed: number;
  bestCombo: number;
}

/** The `data` of each `og-track` name. */
export interface TrackData extends CommonTrackData {
  monster_select: { monster: MonsterId };
  play: RoundStart;
  first_action: { action: 'move' | 'claw' | 'stomp' | 'grab' | 'throw' };
  round_end: Omit<RoundEnd, 'replay'>;
  retry: RoundStart;
}

export type Track = TrackOf<TrackData>;

export interface Details extends CommonDetails {
  'og-level-complete': { level: number; durationMs: number; score: number; isBest: boolean };
  'og-level-fail': { level: number; reason: 'timeout' };
  'og-round-end': RoundEnd;
  'og-track': Track;
}

export type MonsterBlockEventMap = EventsOf<Details>;
