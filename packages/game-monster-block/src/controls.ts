// Gathers keyboard, touch and mouse into one input a frame. A press is kept until a frame has taken it.
import { Keyboard, Stick } from 'og-core';
import type { Wasm } from './engine.ts';

/** Bits. The first three are those that `control` takes for a press. */
export const enum Action {
  Claw = 2,
  Grab = 4,
  Stomp = 8,
  Up = 16,
  Down = 32,
  Left = 64,
  Right = 128,
  Pause = 256,
}

const KEYS: Record<string, Action> = {
  KeyW: Action.Up,
  KeyA: Action.Left,
  KeyS: Action.Down,
  KeyD: Action.Right,
  ArrowUp: Action.Up,
  ArrowLeft: Action.Left,
  ArrowDown: Action.Down,
  ArrowRight: Action.Right,
  Space: Action.Claw,
  KeyE: Action.Grab,
  KeyR: Action.Stomp,
  Escape: Action.Pause,
};

const NOWHERE = -1;

export class Controls {
  readonly keyboard = new Keyboard(KEYS);
  readonly stick = new Stick();
  /** The last pointer to come down was a finger or a pen. */
  touching = false;
  /** The menu button that a second finger came down on. */
  secondFingerOn: HTMLElement | null = null;
  #pressed = 0;
  /** The pointer that holds the claw button, and the mouse that is held on the board. */
  #clawPointer?: number;
  #mousePointer?: number;
  /** Where that mouse is, from 0 to 1 across the board. */
  #mouseX = NOWHERE;
  #mouseY = NOWHERE;

  constructor() {
    this.stick.ring.className = 'stick';
  }

  press(action: Action): void {
    this.#pressed |= action;
  }

  buttonDown(event: PointerEvent, action: Action): void {
    if (event.button) return;
    this.press(action);
    if (action !== Action.Claw) return;
    this.#clawPointer = event.pointerId;
    capture(event);
  }

  boardDown(event: PointerEvent): void {
    if (event.button) return;
    capture(event);
    if (event.pointerType === 'mouse') this.#mousePointer = event.pointerId;
    else if (this.stick.pointerId === undefined) this.stick.start(event);
    this.boardMove(event);
  }

  boardMove(event: PointerEvent): void {
    if (event.pointerId === this.stick.pointerId) this.stick.move(event);
    if (event.pointerId !== this.#mousePointer) return;
    const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    this.#mouseX = Math.max(0, (event.clientX - x) / width);
    this.#mouseY = (event.clientY - y) / height;
  }

  /** For a pointer that lifted or was cancelled. */
  pointerEnd({ pointerId }: PointerEvent): void {
    if (pointerId === this.stick.pointerId) this.stick.release();
    if (pointerId === this.#clawPointer) this.#clawPointer = undefined;
    if (pointerId === this.#mousePointer) this.#mousePointer = undefined;
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.stick.release();
    this.#pressed = 0;
    this.#clawPointer = this.#mousePointer = undefined;
    this.#mouseX = NOWHERE;
  }

  send(wasm: Wasm): void {
    const clawHeld = this.#clawPointer !== undefined || this.keyboard.holds(Action.Claw);
    wasm.control(
      this.stick.x + this.#isOn(Action.Right) - this.#isOn(Action.Left),
      this.stick.y + this.#isOn(Action.Down) - this.#isOn(Action.Up),
      this.#pressed | +clawHeld,
      this.#mouseX,
      this.#mouseY,
    );
    this.#pressed = 0;
    if (this.#mousePointer === undefined) this.#mouseX = NOWHERE;
  }

  #isOn(action: Action): number {
    return +(!!(this.#pressed & action) || this.keyboard.holds(action));
  }
}

function capture(event: PointerEvent): void {
  // A made-up event has no pointer to capture.
  if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
}
