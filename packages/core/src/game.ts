// What every game tells the kit about itself. What only some games have is a feature: see `kit.ts`.
import type { Binding } from './devices/client.ts';
import type { Gauges, Read } from './engine/readout.ts';
import type { Scenery } from './picture/picture.ts';
import type { Plan } from './planning/plan.ts';
import type { Play } from './sound/speaker.ts';
import type { Languages, Words } from './text/words.ts';

/** A key, a touch button and a gamepad button in one. */
export interface Control<Key extends string> extends Binding {
  /** Strokes on a 24-unit grid. */
  picture: string;
  /** What it does. A button that does several things by turns shows the one that the gauge `alternate` picks. */
  labels: Key[];
  alternate?: number;
  /** Without it, the button always looks ready. */
  isReady?(read: Read): unknown;
  /** The gauges of a cooldown: the share that is left, and the milliseconds. */
  cooldown?: [share: number, ms?: number];
}

/** `Round` is what the element's `round` gives, and `Key` names the game's own texts. */
export interface Game<Round = unknown, Key extends string = never> extends Scenery {
  languages: Languages;
  /** At most three. The first is the large one. */
  buttons: Control<Key>[];
  /** Actions that have a key and a gamepad button, but no button on the screen. The help lists those with a label. */
  keys?: (Binding & { labels: Key[] })[];

  /** It is rendered again whenever a gauge that it has read changes. */
  hud(read: Read, words: Words<Key>): unknown;
  /** Cues that `og-track` reports once a round, each with its name. */
  firstActions: [cue: number, name: string][];
  /** Plays the sounds of a frame's cues. The kit has those of a start, the last seconds and an end. */
  hear(cues: number, gauges: Gauges, play: Play): void;

  /** `level` is from 1, and is 1 in a random round. Each deal has a `plan` of its own. */
  readRound(gauges: Gauges, level: number, plan: Plan): Round;
  /** Lines that are shown before a round and in its pause. */
  notes?(round: Round, words: Words<Key>): string[];
  /** A level's goal. Without it, the text `quota`. */
  goal?(round: Round, words: Words<Key>): string;
  /** The title of a failed round. Without it, the text `timeUp`. */
  defeat?(round: Round): Key | 'timeUp';
  /** The title of a complete random round. */
  rank(round: Round): Key | 'timeUp';
  /** Short facts for the result and the card, the most telling first. The result has room for three at most. */
  stats(round: Round, words: Words<Key>): string[];
  /** The game's own fields of `og-round-end`. */
  summary?(round: Round): object;
  /** What a complete round reports and saves. Without it, the score. With no score, the best run is the quickest. */
  record?(round: Round): { score?: number; moves?: number };
  /** The `reason` of a failed round. Without it, `'timeout'`. */
  reason?(round: Round): string;
}
