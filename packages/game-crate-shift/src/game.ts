// Crate Shift, as the kit sees it.
import { Engines, type Game, Languages } from 'og-core';
import { COMBO_STYLES } from 'og-core/combo';
import { Action, Cue, Gauge, LAYOUTS, SWATCHES } from '../generated/names.ts';
import { PACKED, instantiate } from '../generated/wasm.js';
import { BUTTONS, hud, WATCHED } from './hud.ts';
import { medals, readRound } from './reading.ts';
import { hear } from './sounds.ts';
import { defeat, goal, hint, rank, reason, stats, story, STORY_CUES } from './story.ts';
import styles from './styles.css';
import { en, type Key } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';
import type { Round } from './types.ts';

export const GAME: Game<Round, Key> = {
  slug: 'crate-shift',
  engines: new Engines(PACKED, instantiate),
  languages: new Languages({ en, zh, tr }),
  swatches: SWATCHES,
  styles: COMBO_STYLES + styles,
  editions: [...LAYOUTS],
  editionRole: 'layout',
  buttons: BUTTONS,
  keys: [
    { action: Action.Turn, keyCode: 'ShiftLeft', labels: ['turn'] },
    { action: Action.Turn, keyCode: 'ShiftRight', labels: [] },
  ],
  taps: true,
  signs: (sponsor) => [sponsor || 'TOY DEPOT'],

  watched: WATCHED,
  hud,
  toasts: [
    [Cue.NoTool, 'noTool'],
    [Cue.NothingAhead, 'nothingAhead'],
    [Cue.NoRoomBehind, 'noRoomBehind'],
    [Cue.NoRoomAbove, 'noRoomAbove'],
    [Cue.NothingNear, 'nothingNear'],
    [Cue.NoneOfColour, 'noneOfColour'],
    [Cue.Helped, 'helped'],
    [Cue.Stuck, 'stuck'],
  ],
  hint,
  // A tool of each kind takes a few rounds to come by.
  newPlayerMs: 300_000,
  rumbles: [
    [Cue.Pushed | Cue.Smashed, 0.2],
    [Cue.Earned, 0.5],
    [Cue.Hurt | Cue.Blasted, 1],
  ],
  firstActions: [
    [Cue.Stepped, 'move'],
    [Cue.Pushed, 'push'],
    [Cue.Jumped, 'jump'],
    [Cue.Pulled | Cue.Flew | Cue.Blasted, 'use'],
  ],
  hear,

  readRound,
  notes: ({ goal }, words) => (goal ? [words.say(`${goal.lesson ?? 'own'}Hint`)] : []),
  goal,
  defeat,
  rank,
  stats,
  medals,
  storyCues: STORY_CUES,
  story,
  reelMs: 45_000,
  caption: (shown, words) => `${words.say('crates')} ${shown[Gauge.Cleared]}`,
  summary: ({ layout, cleared, rows, bestCombo }) => ({ layout, cleared, rows, bestCombo }),
  record: ({ score, moves }) => ({ score, moves }),
  reason,
};
