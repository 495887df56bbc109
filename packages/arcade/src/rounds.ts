// Plays ranked rounds in a game's own wasm, with no page.
import { CommonCue, CommonGauge, Shot } from '../../core/generated/bridge.ts';
import { bareWasm } from '../../tooling/src/drive/bare-wasm.ts';
import { gameNamed } from '../../tooling/src/paths.ts';

export interface Ticket {
  ticket: string;
  seed: number;
}

export interface Played {
  replay: string;
  score: number;
}

export interface Manner {
  level?: number;
  variant?: number;
  edition?: number;
  /** It is left after this many frames. */
  frames?: number;
}

const FRAME_MS = 250;
/** The number of the edition that each game's board ranks. */
const RANKED_EDITION: Record<string, number> = { 'monster-block': 1, 'crate-shift': 0 };

/** Each `hand` walks in loops of its own, and presses every button. */
export type Hands = (seed: number, hand: number, manner?: Manner) => Played;

export async function handsFor(slug: string): Promise<Hands> {
  const wasm = await bareWasm(gameNamed(slug));
  return (seed, hand, { level = 0, variant = 0, edition = RANKED_EDITION[slug]!, frames = Infinity } = {}) => {
    wasm.load(seed, level, 10, variant, edition);
    let [cues, angle, dice] = [0, hand, hand + 1];
    for (let frame = 0; frame < frames && !(cues & CommonCue.Ended); frame++) {
      dice = (dice * 48_271) % 2_147_483_647;
      angle += (dice % 200) / 100 - 0.7;
      wasm.control(Math.cos(angle), Math.sin(angle), 1, dice % 7 ? 0 : 7, -1, -1);
      cues = wasm.advance(FRAME_MS, Shot.Play, false);
    }
    return { replay: wasm.replay(), score: wasm.read()[CommonGauge.Score]! };
  };
}

/** Whole rounds on one seed that are all complete, and none a copy of another. */
export async function distinctRounds(slug: string, seed: number, count: number): Promise<Played[]> {
  const verifier = `${gameNamed(slug).folder}/dist/verify.js`;
  type Verify = (replay: string) => Promise<{ outcome: string; fingerprint: string }>;
  const [play, { verify }] = [await handsFor(slug), (await import(verifier)) as { verify: Verify }];
  const rounds = new Map<string, Played>();
  for (let hand = 0; rounds.size < count; hand++) {
    const played = play(seed, hand);
    const { outcome, fingerprint } = await verify(played.replay);
    if (outcome === 'complete') rounds.set(fingerprint, played);
  }
  return [...rounds.values()];
}
