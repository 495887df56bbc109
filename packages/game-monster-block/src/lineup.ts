// Decides which round comes next: a friend's challenge, a level, or a block of the page's own.
import type { Mode } from 'og-core';
import { dailySeed, readChallenge, readParameter, seedToBlock } from './challenge.ts';
import type { Wasm } from './engine.ts';
import { type Link, MONSTERS } from './inputs.ts';
import type { Challenge } from './types.ts';

/** How the player leaves one round for the next. */
export const enum Step {
  /** To whatever is due: the same block, or the level reached. */
  Onward,
  Retry,
  NewBlock,
  FirstLevel,
  LeaveChallenge,
}

export class Lineup {
  /** These describe the round on show. Inputs that change meanwhile wait for the next. */
  mode: Mode = 'random';
  level = 1;
  levelCount = 1;
  challenge: Challenge | null = null;
  /** The level that is due, while the player goes through levels already won. */
  replaying?: number;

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

  load(wasm: Wasm, step: Step): void {
    const link = this.#link;
    const [mode, count, seed] = [link.get('mode'), link.get('levelCount'), link.get('seed')];
    const monster = MONSTERS.indexOf(link.get('monster'));

    if (this.challenge && step >= Step.NewBlock) this.#url = '';
    const url = link.get('challengeUrl') === 'none' ? '' : (this.#url ??= location.href);
    const challenge = readChallenge(url);
    const linkedBlock = challenge ? undefined : readParameter(url, 'block');

    const inputs = `${[mode, seed, linkedBlock, mode === 'levels' && count]}`;
    if (inputs !== this.#inputs) {
      this.#inputs = inputs;
      this.#block = seed === undefined ? (linkedBlock ?? dailySeed()) : seedToBlock(seed);
      this.#onFirstBlock = true;
      this.replaying = undefined;
      step = Step.Onward;
    }
    if (step === Step.NewBlock) {
      this.#block = seed === undefined ? wasm.randomBlock() : wasm.blockAfter(this.#block);
      this.#onFirstBlock = false;
    }
    if (step === Step.FirstLevel) this.replaying = 1;

    this.challenge = challenge;
    this.mode = challenge ? 'random' : mode;
    this.levelCount = count;
    if (this.mode === 'random') {
      this.level = 1;
      wasm.loadBlock(challenge?.block ?? this.#block, monster);
    } else {
      if (step !== Step.Retry) this.level = Math.min(this.replaying ?? link.save.progress.levelReached, count);
      wasm.loadLevel(seedToBlock(seed ?? 0), this.level, count, monster);
    }
  }
}
