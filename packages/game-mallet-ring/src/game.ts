// Mallet Ring, as the kit sees it.
import { clip, coaching, type Feature, type Game, Languages, rumbles, STANDARD } from 'og-core';
import { Action, Cue, Gauge, SWATCHES } from '../generated/names.ts';
import { BUTTONS, hint, hud, remarks } from './hud.ts';
import { recolour } from './looks.ts';
import { online } from './online.ts';
import { people } from './people.ts';
import { knockouts, readRound } from './reading.ts';
import { secondKeys } from './seats.ts';
import { hear } from './sounds.ts';
import { statistics } from './statistics.ts';
import { en, type Key } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';
import type { Details, Round } from './types.ts';

export const GAME: Game<Round, Key> = {
  slug: 'mallet-ring',
  languages: new Languages({ en, zh, tr }),
  swatches: SWATCHES,
  recolour,
  buttons: BUTTONS,
  keys: [
    { action: Action.Dash, keyCode: 'ShiftLeft', labels: [] },
    ...secondKeys(['Enter', Action.Leap], ['ShiftRight', Action.Dash]),
  ],
  signs: () => [...'1234'],

  hud,
  firstActions: [
    [Cue.Walked, 'move'],
    [Cue.Jumped, 'jump'],
    [Cue.Dashed, 'dash'],
    [Cue.Attacked, 'leap'],
  ],
  hear,

  readRound,
  rank: ({ won }) => (won ? 'champion' : 'out'),
  defeat: () => 'out',
  stats: (round, words) => [
    ...round.fighters.flatMap(({ name, alive }) => (alive ? `👑 ${name}` : [])),
    ...(['knockouts', 'turnsSurvived'] as const).map((count) => `${words.say(count)} ${round[count]}`),
  ],
  summary: ({ won, knockouts, turnsSurvived }) => ({ won, knockouts, turnsSurvived }),
  reason: () => 'knocked-out',
};

export const FEATURES: Feature<Round, Key, Details>[] = [
  people,
  online,
  statistics,
  knockouts,
  remarks,
  // About three matches, since a short first one may never make the player a hunter.
  coaching([[Cue.TooLow, 'tooLow']], hint, 180_000),
  rumbles([Cue.Missed, 0.25], [Cue.Hit | Cue.Lost, 1]),
  ...STANDARD,
];

/** What the full script adds. */
export const extras = (): Feature<Round, Key>[] => [
  clip({
    reelMs: 45_000,
    caption: (gauges, words) => `${words.say('toys')} ${gauges[Gauge.Left]}/${gauges[Gauge.Count]}`,
  }),
];
