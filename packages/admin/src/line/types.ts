// What the arcade answers, as rust/arcade/openapi.yaml has it. A day is YYYYMMDD, and a moment is ISO 8601.

export const GAMES = ['monster-block', 'crate-shift'] as const;
export type Game = (typeof GAMES)[number];

export interface Named {
  id: string;
  name: string;
}

export interface Paged {
  next: string | null;
}

export interface Session {
  staff: Named | null;
  today: number;
  zone: string;
  origins: string[];
  attempts: number;
  hasAccounts: boolean;
  hasGuests: boolean;
}

export interface Staff {
  staff: (Named & { joinedAt: string; isYou: boolean })[];
  invitations: { id: string; expiresAt: string; by: string | null; for: string | null }[];
}

export interface Deed {
  id: string;
  at: string;
  by: string | null;
  kind: string;
  player: Named | null;
  subject: string | null;
  was: string | null;
  became: string | null;
}

export interface Day {
  day: number;
  players: number;
  rounds: number;
  returned: number;
}

export interface Problem {
  kind: 'limit' | 'database' | 'origin' | 'proxy' | 'sign-in' | 'other';
  setting: string | null;
  message: string;
  count: number;
  lastAt: string;
}

export interface Today {
  today: number;
  days: Day[];
  rooms: { open: number; people: number; most: number };
  problems: Problem[];
}

export interface Player extends Named {
  /** A made-up name, while the rules refuse their own. */
  shownAs: string;
  kind: 'guest' | 'account';
  isBanned: boolean;
  isNameLocked: boolean;
}

export interface Flag {
  reason: 'slow' | 'repeat' | 'program' | 'crowd';
  sign: string | null;
  amount: number | null;
  other: string | null;
}

export interface Run {
  id: string;
  game: Game;
  day: number;
  score: number;
  at: string;
  playMs: number | null;
  isHidden: boolean;
  isBest: boolean;
  isDismissed: boolean;
  player: Player;
  flags: Flag[];
  /** On a board. */
  place?: number;
}

export interface NameRules {
  isFiltered: boolean;
  words: string[];
  allowed: string[];
  isMadeUpOnly: boolean;
}

/** What staff choose of a contest. */
export interface Plan {
  name: string;
  game: Game;
  firstDay: number;
  lastDay: number;
  attempts: number;
  scoring: 'best' | 'sum';
  isAccountsOnly: boolean;
  terms: string;
  winners: number;
}

export interface Contest extends Plan {
  id: string;
  stage: 'before' | 'open' | 'ended' | 'drawn';
  isFinal: boolean;
  isCounting: boolean;
  isDeleted: boolean;
  closedAt: string | null;
  seedHash: string;
  entrants: number;
  zone: string;
}

export interface Entrant {
  place: number | null;
  player: Named;
  score: number | null;
  address: string;
  hasMedal: boolean;
  isFlagged: boolean;
  hasPresentTerms: boolean;
}

export interface Winner {
  lot: string;
  player: Named | null;
  address: string | null;
  isBanned: boolean;
}

export interface Standings extends Paged {
  contest: Contest;
  attemptsToday: number;
  rows: Entrant[];
  draw: { at: string; seed: string; lots: number; winners: Winner[]; reserves: Winner[] } | null;
}
