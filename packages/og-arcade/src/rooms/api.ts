// What the routes of rooms answer, and what a room needs of Mallet Ring's public API.
import type { Game } from '../game.ts';
import type { Named } from '../line/api.ts';

export interface OnlineGame extends Game {
  online: boolean;
  readonly round: { fighters: { alive: boolean }[] } | null;
  receive(data: ArrayBuffer): void;
}

export type Rules = Record<string, unknown>;

export interface Member extends Named {
  seat: number | null;
  isHere: boolean;
  isYou: boolean;
  isReady: boolean;
}

export interface LastMatch {
  number: number;
  stoppedBy: 'owner' | 'admin' | null;
  counts: boolean;
  isPending: boolean;
  winner: number | null;
  /** By seat. */
  people: (Named & { isYou: boolean; won: boolean })[];
}

export interface Summary {
  room: string;
  version: string;
  owner: string;
  ownerMark?: string;
  isOwnerHere: boolean;
  isYours: boolean;
  isQuick: boolean;
  startsInMs: number | null;
  isPlaying: boolean;
  rules: Rules;
  counts: boolean;
  people: Member[];
  last: LastMatch | null;
}

export const STATISTICS = ['wins', 'matches', 'knockouts', 'timesPicked', 'turnsSurvived'] as const;
export type Statistic = (typeof STATISTICS)[number];
type Tables = Record<Statistic, { yours: number; top: (Named & { place: number; count: number; isYou: boolean })[] }>;

export interface Leaders {
  season: string;
  inSeason: Tables;
  total: Tables;
}
