// All that a game tells the kit about itself. The kit supplies the rest. Read an optional member as `game.member`, and
// the build drops the code behind it from each game that leaves it out.
import type { Wasm } from '../generated/bridge.ts';
import type { Link } from './contract/common-inputs.ts';
import type { Input } from './contract/inputs.ts';
import type { Binding, Seats } from './devices/client.ts';
import type { Engines } from './picture/engines.ts';
import type { Note } from './sound/synth.ts';
import type { Languages, Words } from './text/words.ts';

/** The world's readings, by `CommonGauge` and the game's own `Gauge`. */
export type Gauges = Readonly<Record<number, number>>;

/** Plays a sound `after` so many seconds, with each frequency times `pitch`. */
export type Play = (notes: Note[], after?: number, pitch?: number) => void;

/** A frame's cues, and how much of the goal was done after it. */
export type Moment = [cues: number, done: number];

/** A key, a touch button and a gamepad button in one. */
export interface Control<Key extends string> extends Binding {
  /** Strokes on a 24-unit grid. */
  picture: string;
  /** What it does. A button that does two things by turns has two, and shows the second while `alternate` reads 1. */
  labels: Key[];
  alternate?: number;
  /** Without it, the button always looks ready. */
  isReady?(shown: Gauges): unknown;
  /** The gauges of a cooldown: the share that is left, and the milliseconds. */
  cooldown?: [share: number, ms?: number];
}

/** A choice of characters, which is a saved setting with an input, a row of portraits and an `og-track` name of its own. */
export interface Cast {
  /** As `monster`. It is a key of the texts too, and so is each name. */
  role: string;
  names: readonly string[];
}

export interface Game<Round = unknown, Key extends string = never> {
  /** The tag is `og-<slug>`, the `gameId` `game-<slug>`, and the custom properties `--og-<slug>-…`. */
  slug: string;
  engines: Engines<Wasm>;
  languages: Languages;
  /** Each colour's custom property and default, in the order of the scene's swatches. */
  swatches: Record<string, string>;
  /** Other defaults for the round on show, in the same order and with gaps. Give the same array until they change. */
  recolour?(gauges: Gauges): (string | undefined)[] | undefined;
  /** Added to the kit's. */
  styles?: string;
  /** Inputs beyond those of every game. A change to one deals the home screen's round again. */
  ownInputs?: Record<string, Input<unknown>>;
  cast?: Cast;
  /** The values of `edition`, in the world's order. A daily page has the last, and levels always the first. */
  editions?: string[];
  /**
   * Makes the edition the player's choice on the home screen, and an input of this name in place of `edition`, with the
   * first as its default. The name is a key of the texts, and so is each edition.
   */
  editionRole?: string;
  /** At most three. The first is the large one. */
  buttons: Control<Key>[];
  /** Actions that have a key and a gamepad button, but no button on the screen. The help lists those with a label. */
  keys?: (Binding & { labels: Key[] })[];
  /** A tap on the board points there, as the mouse does. A drag is still the stick. */
  taps?: true;
  /** In a world that has lanes: the orders that set up a round which has just been dealt. Level 0 is a random round. */
  setUp?(link: Link, level: number): number[];
  /** Sends a frame's input in place of the kit, which lets several people share the devices. */
  steer?(seats: Seats, dealt: Gauges, link: Link): void;
  /**
   * A server can run its rounds, while its own input `online` is set, and this event carries the bytes for it. Its wasm is
   * `Online`, and it has the text `live`.
   */
  online?: string;
  /** Added to the home screen's menu. */
  menu?(link: Link, words: Words<Key>, level: number): unknown;
  /** Up to four words for the scenery. */
  signs?(sponsor?: string): string[];

  /** The gauges that the HUD and the buttons show, each with the step that it is rounded up to. Time, score and goal are watched already. */
  watched: [gauge: number, step: number][];
  /** Rendered only when one of those changes. */
  hud(shown: Gauges, words: Words<Key>): unknown;
  /** Lines that stay under the HUD for as long as they are given, in a round or a replay. They follow `watched`. */
  remarks?(shown: Gauges, words: Words<Key>): string[];
  /** Cues that each bring a line of text, as when a press does nothing. */
  toasts?: [cue: number, text: Key][];
  /** The line that a new player needs now, if any. `seen` is all the round's cues so far. */
  hint?(gauges: Gauges, seen: number): Key | undefined;
  /** For how much play a player counts as new, if not 20 s. */
  newPlayerMs?: number;
  /** Cues that shake a gamepad, each with a strength from 0 to 1. */
  rumbles?: [cue: number, strength: number][];
  /** Cues that `og-track` reports once a round, each with its name. */
  firstActions: [cue: number, name: string][];
  /** Plays the sounds of a frame's cues. The kit has those of a start, the last seconds and an end. */
  hear(cues: number, gauges: Gauges, play: Play): void;

  /** What the element's `round` gives. Online, `names` are the people's, by seat. */
  readRound(gauges: Gauges, level: number, names?: string[]): Round;
  /** Lines that are shown before a round and in its pause. */
  notes?(round: Round, words: Words<Key>): string[];
  /** A level's goal. Without it, the text `quota`. */
  goal?(round: Round, words: Words<Key>): string;
  /** The title of a failed round. Without it, the text `timeUp`. */
  defeat?(round: Round): Key | 'timeUp';
  /** The title of a complete random round. */
  rank?(round: Round): Key | 'timeUp';
  /** Figures for the result and the card. */
  stats(round: Round, words: Words<Key>): string[];
  /** The scores for bronze, silver and gold, in a round that has medals. */
  medals?(gauges: Gauges): number[] | undefined;
  /** The cues that make a frame one of the round's moments. */
  storyCues?: number;
  /** What a shared text tells of the round: with medals its second line, and otherwise what follows the boast. */
  story?(round: Round, moments: Moment[]): string;
  /** What the result says that the player could learn from. */
  lesson?(moments: Moment[], words: Words<Key>): string | undefined;
  /** For rounds that can outlast a clip: each is filmed in reels of this length, and the best is kept. */
  reelMs?: number;
  /** What follows the title in the clip. Without it, how much of the goal is done. */
  caption?(shown: Gauges, words: Words<Key>): string;
  /** The game's own fields of `og-round-end`. */
  summary?(round: Round): object;
  /** What a complete round reports and saves. Without it, the score. With no score, the best run is the quickest. */
  record?(round: Round): { score?: number; moves?: number };
  /** Makes what emits the game's own events. Each round has one, which hears every frame that has a cue. */
  herald?(link: Link): (gauges: Gauges) => void;
  /** What a round adds to the player's running counts, which `saves/tallies.ts` keeps by the input `season`. */
  tally?(round: Round): number[];
  /** The `reason` of a failed round. Without it, `'timeout'`. */
  reason?(round: Round): string;
}
