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

export const PARTS = ['board', 'button'];

/** The shared custom properties, each with a value that no game has of its own. */
export const THEME = {
  '--og-bg': 'rgb(241, 242, 243)',
  '--og-surface': 'rgb(251, 252, 253)',
  '--og-text': 'rgb(11, 12, 13)',
  '--og-primary': 'rgb(101, 152, 203)',
  '--og-accent': 'rgb(203, 152, 101)',
  '--og-radius': '7.25px',
  '--og-font': 'og-check-font',
};
