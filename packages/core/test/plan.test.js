// Which round comes next, case by case.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planRound, Source, Step } from '../src/planning/plan.ts';

const TODAY = 20261225;
const PAGE = Object.freeze({
  step: Step.Onward,
  mode: 'random',
  levelCount: 10,
  isDaily: false,
  onlyOffersLinks: false,
  url: 'https://host.example/',
  today: TODAY,
  levelDue: 3,
  editions: ['classic', 'grand'],
  edition: 0,
  blockAfter: (block) => block + 1,
});
const CHALLENGE = { url: 'https://host.example/?block=7&beat=900&edition=grand' };
const LINK = { url: 'https://host.example/?block=8' };
const [retry, newBlock, home, leave] = [Step.Retry, Step.NewBlock, Step.Onward, Step.LeaveChallenge].map((step) => ({
  step,
}));
const HOSTED = { isDaily: true, dailyRound: { date: TODAY, block: 77 } };
const NEXT_DAY = { today: TODAY + 1, dailyRound: { date: TODAY + 1, block: 88 } };
const UNHOSTED = { dailyRound: undefined };
const round = (seed, more) => ({ seed, level: 0, levelCount: 1, edition: 0, ...more });

// Each has what the page asks, what changes at each later deal, and the last plan.
for (const [name, page, steps, expected] of [
  [
    'a bare page has today’s block',
    {},
    [],
    { source: Source.Own, seed: TODAY, level: 0, isHosts: true, day: undefined, ranked: undefined },
  ],
  ['a daily page has the day’s round', { isDaily: true, edition: 1 }, [], { seed: TODAY, edition: 1, day: TODAY }],
  ['a seed outranks the date', { isDaily: true, seed: 5 }, [], { seed: 5, isHosts: true, day: undefined }],
  ['a seed that is the date is the day’s round', { isDaily: true, seed: TODAY }, [], { day: TODAY }],
  [
    'levels have the level that is due, in the first edition',
    { mode: 'levels', edition: 1 },
    [],
    { source: Source.Level, seed: 0, level: 3, edition: 0, isHosts: true },
  ],
  ['Retry keeps the level', { mode: 'levels' }, [{ ...retry, levelDue: 4 }], { level: 3, isRetry: true }],
  ['Next level takes the one that is due', { mode: 'levels' }, [{ step: Step.NextLevel, levelDue: 4 }], { level: 4 }],
  [
    'Retry after a change of inputs starts afresh',
    { mode: 'levels' },
    [{ ...retry, levelDue: 4, seed: 2 }],
    { seed: 2, level: 4, isRetry: false },
  ],
  ['a new block is nobody’s day', { isDaily: true }, [newBlock], { seed: TODAY + 1, isHosts: false, day: undefined }],
  ['Retry keeps a new block', {}, [newBlock, retry], { seed: TODAY + 1 }],
  ['Home goes back to today’s', {}, [newBlock, home], { seed: TODAY }],
  ['Home keeps a seeded run going', { seed: 5 }, [newBlock, home], { seed: 6 }],
  ['but not where attempts are counted', { seed: 5, attempts: 2 }, [newBlock, home], { seed: 5, ranked: true }],
  ['a new block is practice', { seed: 5, attempts: 2 }, [newBlock], { ranked: false }],
  ['so is a round with no attempt left', { attempts: 0 }, [], { ranked: false }],
  [
    'past midnight, Home has the new day',
    { isDaily: true },
    [{ ...home, today: TODAY + 1 }],
    { seed: TODAY + 1, day: TODAY + 1 },
  ],
  [
    'and so has Retry',
    { isDaily: true },
    [{ ...retry, today: TODAY + 1 }],
    { seed: TODAY + 1, day: TODAY + 1, isRetry: false },
  ],
  ['unless the page isn’t a daily one', {}, [{ ...retry, today: TODAY + 1 }], { seed: TODAY, isOffDay: false }],
  [
    'or the round was no day’s',
    { isDaily: true },
    [newBlock, { ...retry, today: TODAY + 5 }],
    { seed: TODAY + 1, isOffDay: true },
  ],
  [
    'a link to the day’s block counts in any edition that the player could choose',
    { url: `?block=${TODAY}&edition=grand`, isDaily: true, isEditionFree: true },
    [],
    { edition: 1, day: TODAY, isOffDay: false, isHosts: false },
  ],
  [
    'and otherwise only in the host’s',
    { url: `?block=${TODAY}&edition=grand`, isDaily: true },
    [],
    { edition: 1, day: undefined, isOffDay: true },
  ],
  ['a link with no score can be left too', { ...LINK, isDaily: true }, [leave, home], { day: TODAY }],
  [
    'a challenge outranks levels, a seed and a ghost',
    { ...CHALLENGE, mode: 'levels', seed: 5, ghost: round(9) },
    [],
    { source: Source.Challenge, mode: 'random', seed: 7, edition: 1, isHosts: false },
  ],
  [
    'a challenge of the day’s round is the day’s round',
    { url: `?block=${TODAY}&beat=1`, isDaily: true },
    [],
    { source: Source.Challenge, day: TODAY },
  ],
  ['Retry and Home keep a challenge', CHALLENGE, [retry, home], { seed: 7 }],
  ['a challenge that is left stays left', CHALLENGE, [leave, home], { seed: TODAY, challenge: null }],
  [
    'an offered link doesn’t lead away from the host’s round',
    { ...CHALLENGE, onlyOffersLinks: true, seed: 5 },
    [],
    { seed: 5, challenge: null },
  ],
  ['but is followed on a page that fixes none', { ...CHALLENGE, onlyOffersLinks: true }, [], { seed: 7 }],
  [
    'and where it is the host’s own',
    { ...CHALLENGE, onlyOffersLinks: true, seed: 7, edition: 1 },
    [],
    { source: Source.Challenge, isHosts: true },
  ],
  [
    'a link with no score gives its block, in its own edition',
    { ...LINK, edition: 1 },
    [],
    { source: Source.Link, seed: 8, edition: 0, challenge: null },
  ],
  ['a seed outranks such a link', { ...LINK, seed: 5 }, [], { seed: 5 }],
  [
    'the block after it has the page’s edition',
    { ...LINK, edition: 1 },
    [newBlock],
    { source: Source.Own, seed: 9, edition: 1 },
  ],
  [
    'a ghost deals its own round',
    { ...LINK, ghost: round(9, { edition: 1 }) },
    [],
    { source: Source.Ghost, seed: 9, edition: 1, levelCount: 10, ghostJoins: false },
  ],
  [
    'a ghost of a level deals that level',
    { ghost: round(0, { level: 2, levelCount: 4 }) },
    [],
    { mode: 'levels', level: 2, levelCount: 4, isHosts: false },
  ],
  ['a ghost of the host’s block only joins it', { seed: 5, ghost: round(5) }, [], { isHosts: true, ghostJoins: true }],
  [
    'a watched replay outranks all, and is never ranked',
    { ...CHALLENGE, attempts: 1, ghost: round(9), watched: round(4) },
    [],
    { source: Source.Watched, seed: 4, challenge: null, ranked: undefined },
  ],
  ['and the challenge is back after it', CHALLENGE, [{ ...home, watched: round(4) }, home], { seed: 7 }],
  [
    'a challenge that is left past midnight leads to the new day',
    { ...CHALLENGE, isDaily: true },
    [{ ...leave, today: TODAY + 1 }],
    { seed: TODAY + 1, day: TODAY + 1 },
  ],
  [
    'Retry keeps the level past midnight',
    { mode: 'levels', isDaily: true },
    [{ ...retry, levelDue: 4, today: TODAY + 1 }],
    { level: 3 },
  ],
  [
    'the host’s block is the day’s round, under its date',
    { ...HOSTED, attempts: 3 },
    [],
    { seed: 77, day: TODAY, isHosts: true, isOffDay: false, ranked: true },
  ],
  ['levels use none of the day’s attempts', { ...HOSTED, mode: 'levels' }, [], { ranked: undefined }],
  ['it is still the day’s with no attempt left', { ...HOSTED, attempts: 0 }, [], { day: TODAY, ranked: false }],
  ['the date’s own block is then no day’s', { ...HOSTED, url: `?block=${TODAY}` }, [], { seed: TODAY, isOffDay: true }],
  [
    'nor is a seed’s, which is never ranked',
    { ...HOSTED, seed: 5, attempts: 3 },
    [],
    { seed: 5, day: undefined, isOffDay: true, isHosts: true, ranked: false },
  ],
  ['unless it is the host’s block', { ...HOSTED, seed: 77, attempts: 3 }, [], { day: TODAY, ranked: true }],
  ['with no such block, a seed is ranked', { isDaily: true, seed: 5, attempts: 3 }, [], { ranked: true }],
  [
    'a challenge of the host’s block is the day’s round, and ranked',
    { ...HOSTED, url: '?block=77&beat=900', attempts: 1, onlyOffersLinks: true },
    [],
    { source: Source.Challenge, challenge: { block: 77, beat: 900 }, day: TODAY, ranked: true },
  ],
  ...[home, retry].flatMap((step) => [
    [
      `also when that is named late, at step ${step.step}`,
      { ...HOSTED, ...UNHOSTED, url: '?block=77&beat=900', attempts: 1, onlyOffersLinks: true },
      [{ ...step, ...HOSTED }],
      { source: Source.Challenge, day: TODAY, ranked: true },
    ],
    [
      `a page that turns daily late has the host’s block, at step ${step.step}`,
      {},
      [{ ...step, ...HOSTED }],
      { seed: 77, day: TODAY },
    ],
    [
      `the host’s next day follows, at step ${step.step}`,
      HOSTED,
      [{ ...step, ...NEXT_DAY }],
      { seed: 88, day: TODAY + 1 },
    ],
    [
      `without it the date is back, at step ${step.step}`,
      HOSTED,
      [{ ...step, ...UNHOSTED }],
      { seed: TODAY, day: TODAY },
    ],
  ]),
  [
    'a challenge of the host’s last block is left for its next',
    { ...HOSTED, url: '?block=77&beat=900' },
    [{ ...leave, ...NEXT_DAY }],
    { seed: 88, day: TODAY + 1, challenge: null },
  ],
  ['a new block outlasts the host’s day', HOSTED, [newBlock, { ...retry, ...NEXT_DAY }], { seed: 78, isOffDay: true }],
  ['a ghost of the host’s day joins it', { ...HOSTED, ghost: round(77) }, [], { day: TODAY, ghostJoins: true }],
])
  test(name, () => {
    const plan = [{}, ...steps].reduce(
      (last, step) => Object.freeze(planRound(Object.freeze({ ...PAGE, ...page, ...step }), last)),
      undefined,
    );
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, plan[key]])), expected);
  });
