// Monster Block, as the kit sees it.
import { Engines, type Game, Languages } from 'og-core';
import { COMBO_STYLES } from 'og-core/combo';
import { Cue, MONSTERS, SWATCHES, WORDS } from '../generated/names.ts';
import { PACKED, instantiate } from '../generated/wasm.js';
import { BUTTONS, hud, WATCHED } from './hud.ts';
import { recolour } from './looks.ts';
import { EDITIONS, medals, readRound } from './reading.ts';
import { hear } from './sounds.ts';
import { hint, lesson, rank, story, STORY_CUES } from './story.ts';
import { en, type MessageKey } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';
import type { Round } from './types.ts';

export const GAME: Game<Round, MessageKey> = {
  slug: 'monster-block',
  engines: new Engines(PACKED, instantiate),
  languages: new Languages({ en, zh, tr }),
  swatches: SWATCHES,
  recolour,
  styles: COMBO_STYLES,
  cast: { role: 'monster', names: MONSTERS },
  editions: EDITIONS,
  buttons: BUTTONS,
  signs: (sponsor) => WORDS.map((word) => (word === 'sponsor' ? sponsor || 'TOYS' : word.toUpperCase())),

  watched: WATCHED,
  hud,
  toasts: [
    [Cue.NoCar, 'noCar'],
    [Cue.StompCooling, 'cooling'],
  ],
  hint,
  rumbles: [
    [Cue.Hit, 0.25],
    [Cue.Demolished | Cue.Landed, 0.7],
    [Cue.Stomped | Cue.Toppled | Cue.Burst, 1],
  ],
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
  medals,
  storyCues: STORY_CUES,
  story,
  lesson,
  summary: ({ destroyed, bestCombo }) => ({ destroyed, bestCombo }),
};
