// What every device needs to know of the game, and can ask of it.

/** Bits. A game's own buttons take the lower ones. */
export const enum Button {
  Up = 1 << 8,
  Down = 1 << 9,
  Left = 1 << 10,
  Right = 1 << 11,
  Pause = 1 << 12,
}

export const DIRECTIONS = Button.Up | Button.Down | Button.Left | Button.Right;

export interface DeviceClient {
  inRound(): boolean;
  paused(): boolean;
  press(button: number): void;
  /** `takeFocus` is false when the player has turned to something else. */
  pause(takeFocus?: boolean): void;
  resume(): void;
  /** The player is there. With `gesture`, the browser would let sound start. */
  wake(gesture?: boolean): void;
}
