// This game's buttons, and how the devices' input reaches the wasm.
import type { Controls } from 'og-core';
import type { Wasm } from './engine.ts';

/** The bits that `control` takes for a press. */
export const enum Action {
  Claw = 2,
  Grab = 4,
  Stomp = 8,
}

export const KEYS = { Space: Action.Claw, KeyE: Action.Grab, KeyR: Action.Stomp };

const NOWHERE = [-1, -1] as const;

export function sendInput(controls: Controls, wasm: Wasm): void {
  const [mouseX, mouseY] = controls.pointers.mouse ?? NOWHERE;
  wasm.control(controls.right, controls.down, controls.pressed | +!!(controls.held & Action.Claw), mouseX, mouseY);
}
