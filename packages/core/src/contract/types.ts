// What every game on the kit adds to the contract.
import type { ContractDetails, Mode } from './contract.ts';

/** What a logo can be given as. */
export type LogoSource = HTMLImageElement | SVGSVGElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap | Blob;

export type SlotName =
  | 'host-controls'
  | 'header-logo'
  | 'hero-create'
  | 'pause-create'
  | 'result'
  | 'result-create'
  | 'standing'
  | 'footer-logo';
export type Outcome = 'complete' | 'failed' | 'abandoned';
export type Medal = 'bronze' | 'silver' | 'gold';
export type ExportKind = 'card' | 'clip';

/** `ready` is a round that waits for its first input, and `watching` a replay that plays. */
export type Phase = 'loading' | 'home' | 'ready' | 'playing' | 'paused' | 'result' | 'watching' | 'error';

export interface Challenge {
  block: number;
  beat: number;
  /** Without it, the game's first. */
  edition?: string;
  /** The sender's replay. */
  ghost?: string;
}

/** A day's round, as a host names it. */
export interface DailyRound {
  /** YYYYMMDD as a number, or text such as `'2026-12-30'`. */
  date: number | string;
  /** A whole number from 0 to 4,294,967,295. */
  block: number;
}

/** Is told whether the round would be ranked as things stand. `false`, or a rejection, refuses it. */
export type Approve = (round: { ranked: boolean }) => unknown;

export interface CommonRoundStart {
  mode: Mode;
  level: number;
  block: number;
}

export interface CommonRoundEnd extends CommonRoundStart {
  score?: number;
  durationMs: number;
  outcome: Outcome;
  ranked: boolean;
  /** Only in a round that the player has slowed, whose `replay` is empty. */
  speed?: number;
  replay: string;
}

/** The `data` of each `og-track` name. */
export interface CommonTrackData {
  view: { mode: Mode };
  play: CommonRoundStart;
  first_action: { action: string };
  round_end: Omit<CommonRoundEnd, 'replay'>;
  retry: CommonRoundStart;
  share: { kind: 'link' | ExportKind; method: 'native' | 'clipboard' | 'text' };
  export: { kind: ExportKind };
  leave_challenge: Challenge;
  slot_click: { slot: SlotName };
}

export type TrackOf<Data> = { [Name in keyof Data]: { name: Name; data: Data[Name] } }[keyof Data];

/** The `detail` of each event, apart from its `gameId`. */
export interface CommonDetails extends ContractDetails {
  'og-level-start': { level: number; startedAt: string; ranked?: boolean };
  'og-round-end': CommonRoundEnd;
  'og-phase': { phase: Phase; previous: Phase };
  'og-track': { name: string; data: object };
  'og-export': { kind: ExportKind; blob: Blob; filename: string };
}
