// Decides which round comes next: a friend's challenge, a level, or a block of the page's own.
import type { Wasm } from '../../generated/bridge.ts';
import { dailySeed, readChallenge, readParameter, seedToBlock } from '../contract/challenge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { Mode } from '../contract/contract.ts';
import { toNumber } from '../contract/inputs.ts';
import type { Challenge } from '../contract/types.ts';
import type { Cast } from '../game.ts';

/** How the player leaves one round for the next. */
export const enum Step {
  /** To whatever is due: the page's block, or the player's level. */
  Onward,
  Retry,
  NewBlock,
  LeaveChallenge,
}

export class Lineup {
  /** These describe the round on show. Inputs that change meanwhile wait for the next. */
  mode: Mode = 'random';
  level = 1;
  levelCount = 1;
  challenge: Challenge | null = null;
  /** Which of the cast plays. */
  variant = 0;

  readonly #link: Link;
  readonly #cast?: Cast;
  /** What the world is given: a block, or the seed of the levels. */
  #seed = 0;
  /** The page's address when the game was first shown. Emptied when the player leaves its challenge. */
  #url?: string;
  /** The inputs that the run was started from. */
  #inputs = '';
  #block = 0;
  #onFirstBlock = true;

  constructor(link: Link, cast?: Cast) {
    this.#cast = cast;
    this.#link = link;
  }

  /** The key of this round's records in a save. */
  get recordKey(): number {
    return this.mode === 'levels' ? this.level : 0;
  }

  get target(): number | undefined {
    return this.challenge?.beat ?? (this.#onFirstBlock && this.level === 1 ? this.#link.get('beat') : undefined);
  }

  /** The level that is due while the player goes through levels already won, or else 0. It is kept in the save. */
  get replaying(): number {
    return Math.max(0, Math.floor(toNumber(this.#link.save.progress.extra.replaying) ?? 0));
  }

  /** What `replaying` must be for this level to be due. */
  toReplay(level: number): number {
    return level < this.#link.save.progress.levelReached ? level : 0;
  }

  /** Makes a level that the player has reached the one that is due. */
  pickLevel(level: number, then: () => void): void {
    this.#link.remember('replaying', this.toReplay(level), then);
  }

  choose(wasm: Wasm, step: Step): void {
    const link = this.#link;
    const [mode, count, seed] = [link.get('mode'), link.get('levelCount'), link.get('seed')];

    if (this.challenge && step >= Step.NewBlock) this.#url = '';
    const url = link.get('challengeUrl') === 'none' ? '' : (this.#url ??= location.href);
    const challenge = readChallenge(url);
    const linkedBlock = challenge ? undefined : readParameter(url, 'block');

    const inputs = `${[mode, seed, linkedBlock, mode === 'levels' && count]}`;
    const fixedBlock = seed === undefined ? linkedBlock : seedToBlock(seed);
    // A page that fixes no block is a daily one, so its home screen always has today's.
    if (inputs !== this.#inputs || (step === Step.Onward && fixedBlock === undefined)) {
      this.#inputs = inputs;
      this.#block = fixedBlock ?? dailySeed();
      this.#onFirstBlock = true;
      step = Step.Onward;
    }
    if (step === Step.NewBlock) {
      this.#block = seed === undefined ? (Math.random() * 2 ** 32) >>> 0 : wasm.seedAfter(this.#block);
      this.#onFirstBlock = false;
    }

    this.challenge = challenge;
    this.mode = challenge ? 'random' : mode;
    this.levelCount = count;
    this.variant = this.#cast?.names.indexOf(link.get(this.#cast.role) as string) ?? 0;
    const levels = this.mode === 'levels';
    const due = Math.min(this.replaying || count, link.save.progress.levelReached, count);
    this.level = levels ? (step === Step.Retry ? this.level : due) : 1;
    this.#seed = levels ? seedToBlock(seed ?? 0) : (challenge?.block ?? this.#block);
  }

  /** Puts the round on show into an engine, as it was dealt. */
  load(wasm: Wasm): void {
    wasm.load(this.#seed, this.recordKey, this.levelCount, this.variant, 0);
  }
}
