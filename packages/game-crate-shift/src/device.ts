// Which device the player has in hand.
import type { Kit } from 'og-core';

export type Device = 'keys' | 'mouse' | 'touch' | 'pad';

/** Gives the way to ask. Ask before each frame, since keys and gamepads are only read then. */
export function watchDevice({ element, controls }: Pick<Kit, 'element' | 'controls'>): () => Device {
  let device: Device | undefined;
  /** A pointer has come down, so any press may be of a button on the screen. */
  let pointed = false;
  // The kit keeps a round's presses to itself, but it captures each pointer that comes down.
  for (const type of ['pointerdown', 'gotpointercapture'] as const)
    element.addEventListener(
      type,
      ({ pointerType }) => ([device, pointed] = [pointerType === 'mouse' ? 'mouse' : 'touch', true]),
      true,
    );
  return () => {
    const { keyboard, gamepad, pointers, pressed } = controls;
    pointed &&= !!pressed;
    if (keyboard.held || (pressed && !pointed && !pointers.held)) device = 'keys';
    else if (gamepad.held || gamepad.x || gamepad.y) device = 'pad';
    return (device ??= gamepad.used ? 'pad' : matchMedia('(pointer:coarse)').matches ? 'touch' : 'keys');
  };
}
