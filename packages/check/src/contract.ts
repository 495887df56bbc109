// What a host sees of any og- game.

export interface GameState {
  version: number;
  gameId: string;
  currentLevel: number;
  completedLevels: { level: number; durationMs: number; completedAt: string; score?: number; moves?: number }[];
  bestTimes: Record<number, number>;
  bestScores?: Record<number, number>;
  totalPlayMs: number;
  extra?: Record<string, unknown>;
}

export interface Inputs {
  mode?: 'levels' | 'random';
  levelCount?: number;
  state?: unknown;
  muted?: boolean;
  seed?: number;
}

export type GameElement = HTMLElement & Inputs;

export const EVENT_TYPES = [
  'og-ready',
  'og-level-start',
  'og-level-complete',
  'og-level-fail',
  'og-game-complete',
  'og-state-change',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];
