// What every device needs to know of the game, and can ask of it.
import type { Phase } from '../contract/types.ts';

export const enum Button {
  /** The bits that a game's own actions may take. */
  Actions = 0xff,
  Up = 1 << 8,
  Down = 1 << 9,
  Left = 1 << 10,
  Right = 1 << 11,
  Directions = Up | Down | Left | Right,
  Pause = 1 << 12,
  /** A gamepad's stick, in a menu. */
  Next = 1 << 13,
  Previous = 1 << 14,
  /** A game's own key that steers, and so mustn't scroll the page in a pause. The bits above are the game's too. */
  OwnWay = 1 << 15,
}

export interface Binding {
  /** One of the game's `Action` bits. */
  action: number;
  /** A `KeyboardEvent.code`. */
  keyCode: string;
}

export interface PhaseClient {
  phase(): Phase;
  /** `takeFocus` is false when the player has turned to something else. */
  pause(takeFocus?: boolean): void;
  resume(): void;
  home(): void;
  /** The player is there. With `gesture`, the browser would let sound start. */
  wake(gesture?: boolean): void;
}

export interface DeviceClient extends PhaseClient {
  press(button: number): void;
}

export function isRound(phase: Phase): boolean {
  return phase === 'ready' || phase === 'playing';
}
