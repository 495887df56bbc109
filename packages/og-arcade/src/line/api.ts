// What the arcade's routes answer. `rust/arcade/openapi.yaml` describes them all. A day is its date as YYYYMMDD.

export interface Named {
  name: string;
  /** Tells apart two people whose names look alike. */
  mark?: string;
}

export interface Player {
  id: string;
  name: string;
  isGuest: boolean;
  canRename: boolean;
  isBanned: boolean;
}

export interface Me {
  player: Player | null;
  token?: string;
}

export interface Row extends Named {
  place: number;
  score: number;
  isYou: boolean;
  /** A week's row has none. */
  run?: string;
}

export interface Board {
  day: number;
  today: number;
  firstDay: number | null;
  seed: number | null;
  edition: string;
  zone: string;
  now: string;
  endsAt: string;
  isFinal: boolean;
  /** In a contest, other people's runs can't be had until the board has closed. */
  isSealed: boolean;
  /** A day's allowance, and the tickets that the reader has had of it. */
  attempts: number;
  used: string[];
  players: number;
  top: Row[];
  around: Row[];
  you: Row | null;
  yesterday: { day: number; players: number; isFinal: boolean; winner: Row | null; you: Row | null } | null;
}

export interface Ranking {
  score: number;
  best: number;
  place: number;
  players: number;
}

export interface League {
  id: string;
  name: string;
  members: number;
  isMember: boolean;
}

export interface LeagueBoard {
  league: League;
  rows: Row[];
  week: { from: number; to: number; rows: Row[] };
}

export interface Contest {
  id: string;
  name: string;
  game: string;
  firstDay: number;
  lastDay: number;
  scoring: 'best' | 'sum';
  isAccountsOnly: boolean;
  terms: string;
  /** How many the draw picks. */
  winners: number;
  stage: 'before' | 'open' | 'ended' | 'drawn';
  entrants: number;
}

export interface ContestBoard {
  contest: Contest;
  top: Row[];
  around: Row[];
  you: Row | null;
  entry: { address: string; lot: string } | null;
  draw: { winners: { lot: string; name: string | null; isYou: boolean }[] } | null;
}

export interface StoredSave {
  version: number;
  state: object | null;
}
