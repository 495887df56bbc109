// Crate Shift, as the kit sees it.
import {
  clip,
  combo,
  editionChoice,
  type Feature,
  type Game,
  Languages,
  logo,
  medals,
  rumbles,
  settings,
  STANDARD,
  story,
  taps,
} from 'og-core';
import { Action, Cue, Gauge, LAYOUTS, SWATCHES } from '../generated/names.ts';
import { guide } from './guide.ts';
import { BUTTONS, hud, toolPicture } from './hud.ts';
import { oneThumb } from './one-thumb.ts';
import { medalScores, readRound } from './reading.ts';
import { hear } from './sounds.ts';
import { defeat, goal, rank, reason, stats, STORY_CUES, tell } from './story.ts';
import styles from './styles.css';
import { en, type Key } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';
import type { Round } from './types.ts';

export const GAME: Game<Round, Key> = {
  slug: 'crate-shift',
  languages: new Languages({ en, zh, tr }),
  swatches: SWATCHES,
  buttons: BUTTONS,
  keys: [
    { action: Action.Turn, keyCode: 'ShiftLeft', labels: ['turn'] },
    { action: Action.Turn, keyCode: 'ShiftRight', labels: [] },
  ],
  signs: (sponsor) => [sponsor || 'TOY DEPOT'],

  hud,
  firstActions: [
    [Cue.Stepped, 'move'],
    [Cue.Pushed, 'push'],
    [Cue.Jumped, 'jump'],
    [Cue.Pulled | Cue.Flew | Cue.Blasted, 'use'],
  ],
  hear,

  readRound,
  notes: ({ goal }, words) => (goal && !goal.lesson ? [words.say('ownHint')] : []),
  goal,
  defeat,
  rank,
  stats,
  summary: ({ layout, cleared, rows, bestCombo }) => ({ layout, cleared, rows, bestCombo }),
  record: ({ score, moves }) => ({ score, moves }),
  reason,
};

export const FEATURES: Feature<Round, Key>[] = [
  editionChoice('layout', LAYOUTS),
  taps,
  combo,
  { styles },
  medals(medalScores),
  story(STORY_CUES, tell),
  guide,
  toolPicture,
  rumbles([Cue.Pushed | Cue.Smashed, 0.2], [Cue.Earned, 0.5], [Cue.Hurt | Cue.Blasted, 1]),
  ...STANDARD,
];

/** What the full script adds. */
export const extras = (): Feature<Round, Key>[] => [
  logo,
  clip({
    reelMs: 45_000,
    caption: (gauges, words) => `${words.say('crates')} ${gauges[Gauge.Cleared]}`,
  }),
  settings({ oneThumb }),
];
