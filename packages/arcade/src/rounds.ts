// Plays ranked rounds in a game's own wasm, with no page.
import { readFileSync } from 'node:fs';
import { CommonCue, CommonGauge, Shot } from '../../core/generated/bridge.ts';
import { bareWasm } from '../../tooling/src/drive/bare-wasm.ts';
import { gameNamed, ROOT } from '../../tooling/src/paths.ts';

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
  /** It makes one move, and keeps to it: in Monster Block it holds a way and the claw, and in Crate Shift it steps once. */
  plainly?: boolean;
}

/** Rules of Mallet Ring by which the first hunter is out when the first second of hunting is. */
export const DUEL = {
  fighters: 2,
  baseRadius: 3,
  maxRadius: 3,
  huntSeconds: 1,
  wheelSeconds: 1,
  maxEffects: 0,
  chaosChance: 0,
};

const FRAME_MS = 250;
/** The number of the edition that each game's board ranks. */
export const RANKED_EDITION: Record<string, number> = { 'monster-block': 1, 'crate-shift': 0 };

/** Each `hand` walks in loops of its own, and presses every button. */
export type Hands = (seed: number, hand: number, manner?: Manner) => Played;

export async function handsFor(slug: string): Promise<Hands> {
  const wasm = await bareWasm(gameNamed(slug));
  return (seed, hand, { level = 0, variant = 0, edition = RANKED_EDITION[slug]!, frames = Infinity, plainly } = {}) => {
    wasm.load(seed, level, 10, variant, edition);
    let [cues, angle, dice] = [0, hand, hand + 1];
    for (let frame = 0; frame < frames && !(cues & CommonCue.Ended); frame++) {
      dice = (dice * 48_271) % 2_147_483_647;
      angle += (dice % 200) / 100 - 0.7;
      const pace = +(slug === 'monster-block' || !frame);
      if (plainly) wasm.control(pace * Math.cos(hand), pace * Math.sin(hand), +(slug === 'monster-block'), 0, -1, -1);
      else wasm.control(Math.cos(angle), Math.sin(angle), 1, dice % 7 ? 0 : 7, -1, -1);
      cues = wasm.advance(FRAME_MS, Shot.Play, false);
    }
    return { replay: wasm.replay(), score: wasm.read()[CommonGauge.Score]! };
  };
}

type Verify = (replay: string) => Promise<{ outcome: string; fingerprint: string }>;

/** Whole rounds on one seed that are all complete, and of which no two score alike. */
export async function distinctRounds(slug: string, seed: number, count: number, manner?: Manner): Promise<Played[]> {
  const verifier = `${gameNamed(slug).folder}/dist/verify.js`;
  const [play, { verify }] = [await handsFor(slug), (await import(verifier)) as { verify: Verify }];
  const rounds = new Map<string, Played>();
  for (let hand = 0; rounds.size < count; hand++) {
    if (hand > 100 * count) throw Error(`Too few rounds of ${slug} on ${seed} are complete`);
    const played = play(seed, hand, manner);
    const { outcome, fingerprint } = await verify(played.replay);
    if (outcome === 'complete') rounds.set(fingerprint, played);
  }
  return [...rounds.values()];
}

export async function plainRound(slug: string, seed: number): Promise<Played> {
  return (await distinctRounds(slug, seed, 1, { plainly: true }))[0]!;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Adds a replay's checksum, as docs/replays.md gives it. */
export function signed(body: string): string {
  const sum = [...body].reduce((sum, letter) => Math.imul(sum + letter.charCodeAt(0), 16_777_619) & (2 ** 30 - 1), 0);
  return body + [24, 18, 12, 6, 0].map((shift) => DIGITS[(sum >> shift) & 63]).join('');
}

/** Ten minutes of Crate Shift, which only ever made sense on the seed that they were played on. */
export function longReplay(seed: number): string {
  const fixtures = JSON.parse(readFileSync(`${ROOT}rust/crate-shift/verify/tests/fixtures.json`, 'utf8'));
  const { replay } = fixtures['ten minutes on the floor'] as Played;
  // The seed is the 32 bits after the label, and those of a random round's level are zero.
  const digits = [30, 24, 18, 12, 6, 0].map((shift) => DIGITS[Math.floor((seed * 16) / 2 ** shift) % 64]);
  return signed(replay.slice(0, 5) + digits.join('') + replay.slice(11, -5));
}
