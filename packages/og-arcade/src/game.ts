// What the tag knows of a game: a part of its public API, and nothing else.

export type Phase = 'loading' | 'home' | 'ready' | 'playing' | 'paused' | 'result' | 'watching' | 'error';

export interface Save {
  extra?: Record<string, unknown>;
}

export interface RoundEnd {
  mode: string;
  block: number;
  score?: number;
  outcome: 'complete' | 'failed' | 'abandoned';
  speed?: number;
  replay: string;
}

interface Details {
  'og-phase': { phase: Phase; previous: Phase };
  'og-level-start': { ranked?: boolean };
  'og-round-end': RoundEnd;
  'og-state-change': { state: Save };
  'og-error': { message: string };
  'og-send': { data: ArrayBuffer };
}

export interface Game extends HTMLElement {
  readonly phase: Phase;
  readonly locale: string;
  readonly theme: 'light' | 'dark';
  state: Save | null;
  player?: string;
  mode?: string;
  seed?: number;
  label?: string;
  ghost?: string;
  ghosts?: string;
  daily?: string | boolean;
  dailyRound?: { date: number; block: number };
  attempts?: number;
  approve?: () => unknown;
  challengeUrl?: string;
  message(key: string): string;
  play(): void;
  pause(): void;
  resume(): void;
  home(): void;
  watch(replay: string): void;
}

export type Merge = (a: Save | string | null | undefined, b: Save | string | null | undefined) => Save | null;

export function mergeOf(game: Game): Merge {
  return (game.constructor as unknown as { mergeSaves: Merge }).mergeSaves;
}

export function slugOf(game: Element): string {
  return game.localName.slice('og-'.length);
}

/** A round has had its first input, and hasn't ended. A pause may have come before that input, and counts too. */
export function isInRound({ phase }: Game): boolean {
  return phase === 'playing' || phase === 'paused';
}

export function hear<Type extends keyof Details>(
  game: Game,
  type: Type,
  signal: AbortSignal,
  listener: (detail: Details[Type]) => unknown,
): void {
  game.addEventListener(type, (event) => listener((event as CustomEvent).detail), { signal });
}
