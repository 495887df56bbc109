// Monster Block, as the kit sees it.
import {
  clip,
  coaching,
  combo,
  editions,
  type Feature,
  type Game,
  Languages,
  logo,
  medals,
  rumbles,
  settings,
  STANDARD,
  story,
} from 'og-core';
import { Cue, SWATCHES, WORDS } from '../generated/names.ts';
import { BUTTONS, hud } from './hud.ts';
import { recolour } from './looks.ts';
import { mascot } from './mascot/mascot.ts';
import { monsters } from './monsters.ts';
import { oneThumb } from './one-thumb.ts';
import { EDITIONS, medalScores, readRound } from './reading.ts';
import { hear } from './sounds.ts';
import { hint, lesson, rank, STORY_CUES, tell } from './story.ts';
import { en, type MessageKey } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';
import type { Round } from './types.ts';

export const GAME: Game<Round, MessageKey> = {
  slug: 'monster-block',
  languages: new Languages({ en, zh, tr }),
  swatches: SWATCHES,
  recolour,
  buttons: BUTTONS,
  signs: (sponsor) => WORDS.map((word) => (word === 'sponsor' ? sponsor || 'TOYS' : word.toUpperCase())),

  hud,
  firstActions: [
    [Cue.Walked, 'move'],
    [Cue.Swiped, 'claw'],
    [Cue.Stomped, 'stomp'],
    [Cue.Grabbed, 'grab'],
    [Cue.Threw, 'throw'],
  ],
  hear,

  readRound,
  notes: ({ twists }, words) => twists.map((twist) => words.say(twist)),
  rank,
  stats: ({ destroyed, quota, bestCombo }, words) => [
    `${words.say('buildings')} ${destroyed}/${quota}`,
    `${words.say('bestCombo')} ${bestCombo}`,
  ],
  summary: ({ destroyed, bestCombo }) => ({ destroyed, bestCombo }),
};

export const FEATURES: Feature<Round, MessageKey>[] = [
  monsters,
  editions(EDITIONS),
  combo,
  medals(medalScores),
  story(STORY_CUES, tell, lesson),
  coaching(
    [
      [Cue.NoCar, 'noCar'],
      [Cue.StompCooling, 'cooling'],
    ],
    hint,
    20_000,
  ),
  rumbles([Cue.Hit, 0.25], [Cue.Demolished | Cue.Landed, 0.7], [Cue.Stomped | Cue.Toppled | Cue.Burst, 1]),
  ...STANDARD,
];

/** What the full script adds. */
export const extras = (): Feature<Round>[] => [logo, mascot(), clip(), settings({ oneThumb })];
