// Mallet Ring, as the kit sees it.
import { clip, type Feature, type Game, Languages, logo, rumbles, settings, STANDARD } from 'og-core';
import { Action, Cue, Gauge, SWATCHES } from '../generated/names.ts';
import { effectKey } from './gauges.ts';
import { BUTTONS, commentary, hud } from './hud.ts';
import { recolour } from './looks.ts';
import { oneThumb } from './one-thumb.ts';
import { online } from './online.ts';
import { people } from './people.ts';
import { facts, podium } from './podium.ts';
import { knockouts, readRound } from './reading.ts';
import { SECOND_LABELS, secondKeys } from './seats.ts';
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
  notes: ({ effects }, words) => effects.map((effect) => words.say(effectKey(effect))),
  rank: ({ won }) => (won ? 'champion' : 'out'),
  defeat: () => 'out',
  stats: facts,
  summary: ({ won, knockouts, turnsSurvived }) => ({ won, knockouts, turnsSurvived }),
  reason: () => 'knocked-out',
};

export const FEATURES: Feature<Round, Key, Details>[] = [
  people,
  online,
  statistics,
  knockouts,
  commentary,
  podium,
  rumbles([Cue.Missed, 0.25], [Cue.Hit | Cue.Lost, 1]),
  ...STANDARD,
];

/** What the full script adds. */
export const extras = (): Feature<Round, Key>[] => [
  logo,
  clip({
    reelMs: 45_000,
    caption: (gauges, words) => `${words.say('toys')} ${gauges[Gauge.Left]}/${gauges[Gauge.Count]}`,
  }),
  settings({
    oneThumb,
    moreKeys: (words) => SECOND_LABELS.map(([code, label]) => [code, `2: ${words.say(label)}`]),
  }),
];
