// Decides which round comes next: a friend's challenge, the host's ghost's, a level, or a block of the page's own.
import { CommonGauge, type Wasm } from '../../generated/bridge.ts';
import { readChallenge, readNumber, readWord, seedToBlock } from '../contract/challenge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { Mode } from '../contract/contract.ts';
import { dailySeed } from '../contract/days.ts';
import { toNumber } from '../contract/inputs.ts';
import type { Challenge } from '../contract/types.ts';
import type { LanedWasm } from '../devices/seats.ts';
import type { Game, Gauges } from '../game.ts';
import { Ghosts } from './ghosts.ts';

/** How the player leaves one round for the next. */
export const enum Step {
  /** To whatever is due: the page's block, or the player's level. */
  Onward,
  Retry,
  NextLevel,
  NewBlock,
  LeaveChallenge,
}

export class Lineup {
  /** These describe the round on show. Inputs that change meanwhile wait for the next. */
  mode: Mode = 'random';
  level = 1;
  levelCount = 1;
  challenge: Challenge | null = null;
  /** Which of the cast plays, and which of the editions. */
  variant = 0;
  edition = 0;
  /** Nothing but the player's choice decides the edition. */
  declare offersEditions?: boolean;
  /** The date's block when it was dealt. */
  today = 0;
  /** It is the round that the host's `mode`, `seed`, `daily` and `edition` give. */
  isHosts = true;
  /** Undefined if the host counts no attempts. */
  ranked?: boolean;
  /** The replay that plays in place of the player. */
  watched?: string;
  readonly ghosts: Ghosts;

  readonly #link: Link;
  readonly #game: Game;
  /** What the world is given: a block, or the seed of the levels. */
  #seed = 0;
  /** The page's address when the game was first shown. Emptied when the player leaves its challenge. */
  #url?: string;
  /** The inputs that the run was started from. */
  #inputs = '';
  #block = 0;
  #onFirstBlock = true;

  constructor(link: Link, game: Game) {
    this.#game = game;
    this.#link = link;
    this.ghosts = new Ghosts(link);
  }

  /** The key of this round's records in a save. */
  get recordKey(): number {
    return this.mode === 'levels' ? this.level : 0;
  }

  get target(): number | undefined {
    if (this.watched) return;
    return this.challenge?.beat ?? (this.#onFirstBlock && this.level === 1 ? this.#link.get('beat') : undefined);
  }

  /** The date's block as it is now. */
  get date(): number {
    return dailySeed(new Date(), this.#link.get('daily') || undefined);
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

  /** Leaves another round in the engine. With `watched`, a sound replay, the round is that one's. */
  choose(wasm: Wasm, step: Step, watched?: string): void {
    const [link, game] = [this.#link, this.#game];
    const mode = game.online && link.get('online' as never) ? 'random' : link.get('mode');
    const [count, seed] = [link.get('levelCount'), link.get('seed')];
    const editionOf = (name: unknown): number => Math.max(0, game.editions?.indexOf(name as string) ?? 0);
    const edition = editionOf(game.editions && link.get(game.editionRole ?? 'edition'));
    this.today = this.date;
    const hostsBlock = seed === undefined ? this.today : seedToBlock(seed);
    const hostsSeed = mode === 'levels' ? seedToBlock(seed ?? 0) : hostsBlock;
    if (step === Step.NewBlock || step === Step.NextLevel) this.ghosts.letGo();
    const ghostsRound = this.ghosts.hostsRound(wasm);

    if (this.challenge && step >= Step.NewBlock) this.#url = '';
    let url = link.get('challengeUrl') === 'none' ? '' : (this.#url ??= location.href);
    if (game.online && link.get('online' as never)) url = '';
    const linkedEdition = editionOf(readWord(url, 'edition'));
    const linksElsewhere = mode === 'levels' || readNumber(url, 'block') !== hostsBlock || linkedEdition !== edition;
    if (link.get('links') === 'offer' && linksElsewhere && (seed !== undefined || link.get('daily') || ghostsRound))
      url = '';
    const challenge = watched ? null : readChallenge(url);
    const linkedBlock = readChallenge(url) || seed !== undefined ? undefined : readNumber(url, 'block');

    const inputs = `${[mode, seed, linkedBlock, mode === 'levels' && count]}`;
    const attempts = link.get('attempts');
    // A page that fixes no block has today's on its home screen, and one that counts attempts always has its own.
    const goesBack = (seed ?? linkedBlock) === undefined || attempts !== undefined;
    if (inputs !== this.#inputs || (step === Step.Onward && goesBack)) {
      this.#inputs = inputs;
      this.#block = linkedBlock ?? hostsBlock;
      this.#onFirstBlock = true;
      step = Step.Onward;
    }
    if (step === Step.NewBlock) {
      this.#block = seed === undefined ? (Math.random() * 2 ** 32) >>> 0 : wasm.seedAfter(this.#block);
      this.#onFirstBlock = false;
    }

    this.watched = watched;
    this.challenge = challenge;
    this.mode = challenge ? 'random' : mode;
    this.levelCount = count;
    const levels = this.mode === 'levels';
    const due = Math.min(this.replaying || count, link.save.progress.levelReached, count);
    this.level = levels ? (step === Step.Retry ? this.level : due) : 1;
    this.#seed = levels ? hostsSeed : (challenge?.block ?? this.#block);
    this.edition = levels ? 0 : challenge || this.#block === linkedBlock ? linkedEdition : edition;
    const replayed = watched ? wasm.watch(watched) && wasm.read() : !challenge && ghostsRound;
    if (replayed) this.#follow(replayed);
    this.variant = watched
      ? (replayed as Gauges)[CommonGauge.Variant]!
      : (game.cast?.names.indexOf(link.get(game.cast.role) as string) ?? 0);

    this.isHosts =
      this.mode === mode && this.#seed === hostsSeed && (levels ? this.levelCount === count : this.edition === edition);
    // A ghost of the host's own block only joins it, so that a new day or seed still takes its place.
    if (replayed && !watched && this.isHosts && !this.recordKey) {
      this.#block = hostsBlock;
      this.ghosts.letGo();
    }
    // Attempts are the host's to count, on the edition that it names.
    if (game.editionRole)
      this.offersEditions = !levels && !challenge && this.#block !== linkedBlock && !replayed && attempts === undefined;
    this.ranked = attempts === undefined || watched ? undefined : this.isHosts && attempts > 0;
    const round = `${[this.#seed, this.recordKey, this.levelCount, this.edition]}`;
    this.ghosts.deal(round, challenge?.ghost, step === Step.Retry);
  }

  /** Takes the setup of a replay. */
  #follow(gauges: Gauges): void {
    const level = gauges[CommonGauge.Level]!;
    this.mode = level ? 'levels' : 'random';
    this.level = level || 1;
    if (level) this.levelCount = gauges[CommonGauge.LevelCount]!;
    this.#seed = gauges[CommonGauge.Seed]!;
    this.edition = gauges[CommonGauge.Edition]!;
  }

  /** Puts the round on show into an engine, as it was dealt. */
  load(wasm: Wasm): void {
    if (this.watched) return void wasm.watch(this.watched);
    wasm.load(this.#seed, this.recordKey, this.levelCount, this.variant, this.edition);
    this.#game.setUp?.(this.#link, this.recordKey).forEach((order) => (wasm as LanedWasm).order(order));
    this.ghosts.send(wasm);
  }
}
