// Decides which round comes next: a friend's challenge, a level, or a block of the page's own.
import { type Mode, toNumber } from 'og-core';
import { dailySeed, readChallenge, readParameter, seedToBlock } from './challenge.ts';
import type { Wasm } from './engine.ts';
import { type Link, MONSTERS } from './inputs.ts';
import type { Challenge } from './types.ts';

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
  /** Puts the round on show into a wasm instance, as it was dealt. */
  load!: (wasm: Wasm) => void;

  readonly #link: Link;
  /** The page's address when the game was first shown. Emptied when the player leaves its challenge. */
  #url?: string;
  /** The inputs that the run was started from. */
  #inputs = '';
  #block = 0;
  #onFirstBlock = true;

  constructor(link: Link) {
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

  choose(wasm: Wasm, step: Step): void {
    const link = this.#link;
    const [mode, count, seed] = [link.get('mode'), link.get('levelCount'), link.get('seed')];
    const monster = MONSTERS.indexOf(link.get('monster'));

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
      this.#block = seed === undefined ? (Math.random() * 2 ** 32) >>> 0 : wasm.blockAfter(this.#block);
      this.#onFirstBlock = false;
    }

    this.challenge = challenge;
    this.mode = challenge ? 'random' : mode;
    this.levelCount = count;
    if (this.mode === 'random') {
      const block = challenge?.block ?? this.#block;
      this.level = 1;
      this.load = (wasm) => wasm.loadBlock(block, monster);
    } else {
      if (step !== Step.Retry) this.level = Math.min(this.replaying || count, link.save.progress.levelReached, count);
      this.load = (wasm) => wasm.loadLevel(seedToBlock(seed ?? 0), this.level, count, monster);
    }
  }
}
