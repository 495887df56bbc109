// What a feature is, and what it is given. A game lists the features that it has, and carries the code of no other.
import type { Wasm } from '../generated/bridge.ts';
import type { AnyInputs } from './contract/inputs.ts';
import type { CommonDetails, Phase } from './contract/types.ts';
import type { Controls } from './devices/controls.ts';
import type { Lease } from './engine/lease.ts';
import type { Gauges } from './engine/readout.ts';
import type { Host } from './host/host.ts';
import type { Current, Result } from './round/current.ts';
import type { Gate } from './round/gate.ts';
import type { Ask, Step } from './planning/plan.ts';
import type { Projector } from './round/projector.ts';
import type { Speaker } from './sound/speaker.ts';
import type { Words } from './text/words.ts';

/** Where on the screens a feature can show something. */
export const enum Place {
  /** At the end of the top bar, on every screen but a round's. */
  Tools,
  /** In the home screen's menu: how the player stands, what they can choose, and just above Play. */
  Progress,
  Choices,
  Menu,
  /** Among what a round asks: at home, before the round and in its pause. */
  Briefing,
  /** At home and in the pause. */
  Switches,
  /** Under the HUD. Standings aren't read out, remarks show in a replay too, and a toast before the round too. */
  Standings,
  Remarks,
  Toast,
  /** On the result: beside the round's name, under the score, in its group of sharing buttons, and over the top bar. */
  Heading,
  Verdict,
  Share,
  Notice,
  /** The result's facts, as text: those that come before the game's first, and after it. Only three are shown. */
  FirstFacts,
  LaterFacts,
  /** In place of the home screen, the pause or the result. */
  Screen,
}

/** How a feature takes part in one element's game. Features are called in the order of the game's list. */
export interface Hooks<Round = unknown> {
  /** May change what the next round is planned from. It may leave any round in the engine. */
  ask?(ask: Ask, wasm: Wasm): void;
  /** There is a new `plan`, which is about to be loaded. */
  planned?(): void;
  /** The player's round has been put in an engine. That happens again if the element gets another. */
  loaded?(wasm: Wasm): void;
  /** Sends the frame's input in place of the kit, and says that it has. */
  steer?(wasm: Wasm): boolean;
  /** A frame has been played, of a round or a replay. */
  frame?(cues: number, gauges: Gauges, ms: number): void;
  /** The player's own round is under way, and its frame has brought cues. */
  cued?(cues: number, gauges: Gauges): void;
  /** Called in the task that drew it, which is the only one that can copy it. */
  drawn?(canvas: HTMLCanvasElement, ms: number): void;
  /** `phase` may have changed. */
  entered?(): void;
  /** Gives its own fields of the events that describe the round. */
  describe?(): object;
  /** The round has ended, and is about to be saved. It may add to the result, and give fields of `og-round-end`. */
  ended?(result: Result<Round>): object | void;
  /** An input has changed, or with `newPlayer` whose save it is. */
  changed?(name: string, newPlayer?: boolean): void;
  /** The frames have stopped. */
  rested?(): void;
  /** Whatever it holds for the round must be let go: another is coming, or the game or its page is going. */
  stopped?(): void;
  views?: { [At in Place]?: () => unknown };
}

/** One element's game: what is on show, its parts, and what can be done. */
export interface Kit<Key extends string = never, Details extends CommonDetails = CommonDetails> extends Current {
  readonly host: Host<Details>;
  readonly words: Words<Key>;
  readonly lease: Lease;
  readonly controls: Controls;
  readonly projector: Projector;
  readonly speaker: Speaker;
  readonly gate: Gate;
  /** Leaves the screen on show for a round or for the home screen, if the player and the host agree. */
  go(step: Step, phase: 'home' | 'ready'): void;
  /** The same with nobody asked, so a round under way is abandoned. With `watched`, that replay plays. */
  move(step: Step, phase: Phase, watched?: string): void;
  /** Deals the round on show again, if that is the home screen's or `isOpen`. */
  dealAgain(): void;
  /** `takeFocus` is false when the player has turned to something else. */
  pause(takeFocus?: boolean): void;
  resume(): void;
  /** Calls a hook of each feature, and gives their answers. */
  each<Answer>(call: (hooks: Hooks) => Answer): Answer[];
  /** What the features show in a place. */
  view(place: Place): unknown[];
}

/** `Key` names the game's texts, and `Details` gives the `detail` of each of its events. */
export interface Feature<Round = unknown, Key extends string = never, Details extends CommonDetails = CommonDetails> {
  /** Each becomes a property and an attribute. A change to one deals the home screen's round again. */
  inputs?: AnyInputs;
  /** Added to the kit's. */
  styles?: string;
  /** In the full script, it takes the place of this one of the small script's. */
  replaces?: Feature;
  /** Called once for each element. */
  join?(kit: Kit<Key, Details>): Hooks<Round>;
}

/** The full script's features. */
export function withExtras<Each extends Pick<Feature, 'replaces'>>(features: Each[], extras: Each[]): Each[] {
  const kept = features.map((feature) => extras.find(({ replaces }) => replaces === feature) ?? feature);
  return [...kept, ...extras.filter(({ replaces }) => !replaces)];
}
