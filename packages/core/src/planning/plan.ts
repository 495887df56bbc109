// Decides which round comes next. It is a pure function, from what is asked and the last plan to the next plan.
import { readChallenge, readNumber, readWord, seedToBlock } from '../contract/challenge.ts';
import type { Mode } from '../contract/contract.ts';
import type { Day } from '../contract/days.ts';
import type { Challenge } from '../contract/types.ts';

/** How the player leaves one round for the next. `NewBlock` leaves a challenge too. */
export const enum Step {
  /** To whatever is due: the page's block, or the player's level. */
  Onward,
  Retry,
  NextLevel,
  NewBlock,
  /** Or any other link. */
  LeaveChallenge,
}

/** What decided a round, in order of precedence. */
export const enum Source {
  Watched,
  Challenge,
  Ghost,
  Level,
  /** A link that has a block, but no score to beat. */
  Link,
  /** The page's own block, or a new one that the player asked for. */
  Own,
}

/** All that a world needs to deal a round. */
export interface Setup {
  /** A block, or the seed of the levels. */
  seed: number;
  /** 0 in a random round. It is also the key of the round's records in a save. */
  level: number;
  levelCount: number;
  edition: number;
}

/** All that the next round depends on. Features may change it before it is used. */
export interface Ask {
  step: Step;
  /** The host's inputs. */
  mode: Mode;
  levelCount: number;
  seed?: number;
  attempts?: number;
  isDaily: boolean;
  onlyOffersLinks: boolean;
  /** The page's address, or nothing where links aren't read. */
  url: string;
  today: number;
  /** The host's, whose date is `today`. Without it, the date is the day's block. */
  dailyRound?: Day;
  levelDue: number;
  /** In the world's order, and the one that the host or the player has chosen. */
  editions: readonly string[];
  edition: number;
  /** The player may choose any, so the day's block is the day's round in each. */
  isEditionFree?: boolean;
  /** The round of a replay that is to be watched, and that of the host's ghost. */
  watched?: Setup;
  ghost?: Setup;
  blockAfter(block: number): number;
}

/** The player's way from block to block, which outlasts any challenge, ghost or replay. */
interface Run {
  /** What it was started from. When that changes, it starts again. */
  from: string;
  block: number;
  isFirst: boolean;
}

/** The round on show. Inputs that change meanwhile wait for the next. */
export interface Plan extends Setup {
  source: Source;
  mode: Mode;
  editions: readonly string[];
  challenge: Challenge | null;
  /** The date when it was dealt, and the host's round of that day. */
  today: number;
  dailyRound?: Day;
  /** That date, if this is a daily page's round of the day. */
  day?: number;
  /** It is the round that the host's `mode`, `seed`, `daily`, `dailyRound` and `edition` give. */
  isHosts: boolean;
  /** It would be ranked, given an attempt. A host that names the day's round ranks no other block. */
  canRank: boolean;
  /** Undefined if the host counts no attempts. One that names the day's round counts none in levels. */
  ranked?: boolean;
  isRetry: boolean;
  /** The host's ghost is of the host's own block. It only joins that round, so a new day or seed takes its place. */
  ghostJoins: boolean;
  run: Run;
  /** The page is a daily one, and this random round won't count for any day. */
  isOffDay: boolean;
  /** The player has left the challenge of the page's address, which is then read no more. */
  hasLeftLink: boolean;
}

function editionIn(url: string, { editions }: Ask): number {
  return Math.max(0, editions.indexOf(readWord(url, 'edition')!));
}

/** With `links="offer"`, no link leads away from a round that the host has fixed. */
function linkToFollow(ask: Ask, hostsBlock: number): string {
  const { url } = ask;
  const leadsAway =
    ask.mode === 'levels' || readNumber(url, 'block') !== hostsBlock || editionIn(url, ask) !== ask.edition;
  return ask.onlyOffersLinks && leadsAway && (ask.seed !== undefined || ask.isDaily || ask.ghost) ? '' : url;
}

export function planRound(ask: Ask, last?: Plan): Plan {
  const { step, mode, levelCount, seed, attempts, today, dailyRound, editions, watched, ghost } = ask;
  const inLevels = mode === 'levels';
  const todaysBlock = dailyRound?.block ?? today;
  const hostsBlock = seed === undefined ? todaysBlock : seedToBlock(seed);
  const hostsSeed = inLevels ? seedToBlock(seed ?? 0) : hostsBlock;

  const hasLeftLink =
    !!last?.hasLeftLink || step === Step.LeaveChallenge || (!!last?.challenge && step === Step.NewBlock);
  const url = hasLeftLink ? '' : linkToFollow(ask, hostsBlock);
  const linked = readChallenge(url);
  const linkedBlock = linked || seed !== undefined ? undefined : readNumber(url, 'block');
  const challenge = watched ? null : linked;

  const from = `${[mode, seed, linkedBlock, inLevels && levelCount]}`;
  // A page that fixes no block has today's on its home screen, and one that counts attempts always has its own.
  const goesBack = (seed ?? linkedBlock) === undefined || attempts !== undefined;
  // The day's round leads on to the next day's, however it is left.
  const isPast = ask.isDaily && !inLevels && last?.run.isFirst && ![hostsBlock, linkedBlock].includes(last.run.block);
  const goesOn = from === last?.run.from && (step !== Step.Onward || !goesBack) && !isPast;
  const isRetry = goesOn && step === Step.Retry;
  const run = !goesOn
    ? { from, block: linkedBlock ?? hostsBlock, isFirst: true }
    : step === Step.NewBlock
      ? { from, block: ask.blockAfter(last.run.block), isFirst: false }
      : last.run;

  const random = (seed: number, edition: number): Setup => ({ seed, level: 0, levelCount, edition });
  // In the order of `Source`.
  const candidates = [
    watched,
    challenge && random(challenge.block, editionIn(url, ask)),
    ghost,
    inLevels && { ...random(hostsSeed, 0), level: isRetry ? last.level || 1 : ask.levelDue },
    run.block === linkedBlock && random(run.block, editionIn(url, ask)),
    random(run.block, ask.edition),
  ];
  const source: Source = candidates.findIndex(Boolean);
  const setup = candidates[source] as Setup;

  const isLike = inLevels
    ? setup.level > 0 && setup.levelCount === levelCount
    : !setup.level && setup.edition === ask.edition;
  const isHosts = isLike && setup.seed === hostsSeed;
  const isDated = ask.isDaily && !setup.level && !watched;
  const isTodays =
    setup.seed === todaysBlock && hostsBlock === todaysBlock && (setup.edition === ask.edition || ask.isEditionFree);
  const isOffDay = isDated && !isTodays;
  const canRank = isHosts && !(dailyRound && isOffDay);
  const ghostJoins = source === Source.Ghost && isHosts && !inLevels;
  return {
    ...(setup.level ? setup : random(setup.seed, setup.edition)),
    source,
    mode: setup.level ? 'levels' : 'random',
    editions,
    challenge,
    today,
    dailyRound,
    day: isDated && isTodays ? today : undefined,
    isOffDay,
    isHosts,
    canRank,
    ranked: attempts === undefined || watched || (dailyRound && setup.level) ? undefined : canRank && attempts > 0,
    isRetry,
    ghostJoins,
    run: ghostJoins ? { ...run, block: hostsBlock } : run,
    hasLeftLink,
  };
}
