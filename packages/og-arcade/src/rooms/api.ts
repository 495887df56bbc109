// What the routes of rooms answer, and what a room needs of Mallet Ring's public API.
import type { Game } from '../game.ts';

export interface OnlineGame extends Game {
  online: boolean;
  receive(data: ArrayBuffer): void;
}

export interface Summary {
  room: string;
  owner: string;
  isOwnerHere: boolean;
  isYours: boolean;
  isPlaying: boolean;
  rules: Record<string, unknown>;
  people: { name: string; seat: number | null; isHere: boolean; isYou: boolean }[];
}

export const STATISTICS = ['wins', 'knockouts', 'timesPicked', 'matches', 'turnsSurvived'] as const;
export type Statistic = (typeof STATISTICS)[number];
type Tables = Record<
  Statistic,
  { yours: number; top: { place: number; name: string; count: number; isYou: boolean }[] }
>;

export interface Leaders {
  season: string;
  inSeason: Tables;
  total: Tables;
}
