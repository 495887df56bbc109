// The Octapull Games contract: what a host sees of any og- game.

export type Mode = 'levels' | 'random';

export interface LevelRecord {
  /** 0 for a random-mode round. */
  level: number;
  durationMs: number;
  /** ISO 8601. */
  completedAt: string;
  moves?: number;
  score?: number;
}

export interface GameState {
  version: 1;
  gameId: string;
  /** From 1; always 1 in random mode. */
  currentLevel: number;
  /** The best run of each level and, as level 0, the last 200 random rounds. */
  completedLevels: LevelRecord[];
  /** By level; key 0 in random mode. */
  bestTimes: Record<number, number>;
  bestScores?: Record<number, number>;
  /** Every round, failed and abandoned too. */
  totalPlayMs: number;
  /** The game's own. Store it as it is. */
  extra?: Record<string, unknown>;
}

export type ErrorCode = 'no-wasm' | 'no-webgl' | 'bad-state' | 'bad-input' | 'crashed';

/** The `detail` of each event, apart from the `gameId` that all have. */
export interface ContractDetails {
  'og-ready': object;
  'og-level-start': { level: number; startedAt: string };
  'og-level-complete': { level: number; durationMs: number; score?: number; moves?: number; isBest: boolean };
  'og-level-fail': { level: number; reason: string };
  'og-game-complete': { totalMs: number };
  'og-state-change': { state: GameState };
  'og-error': { code: ErrorCode; message: string };
}

export type EventsOf<Details> = { [Name in keyof Details]: CustomEvent<{ gameId: string } & Details[Name]> };
