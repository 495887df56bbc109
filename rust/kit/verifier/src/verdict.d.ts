/** What playing a sound replay gave. */
export interface Verified extends Summary {
  ok: true;
  gameId: string;
  mode: 'random' | 'levels';
  /** 1 in random mode. */
  level: number;
  block: number;
  edition: string;
  score: number;
  /** From the first input, on the round's clock, which stops in a pause. */
  playMs: number;
  outcome: 'complete' | 'failed' | 'abandoned';
  /** Equal for rounds on one block that score the same points at the same intervals. */
  fingerprint: string;
}

export interface Refusal {
  ok: false;
  reason: 'malformed' | 'too-long' | 'other-game' | 'unknown-rules';
  message: string;
}

export type Verdict = Verified | Refusal;

/** Plays a replay, and says what it gives. It never rejects, whatever it is given. */
export function verify(replay: string): Promise<Verdict>;
