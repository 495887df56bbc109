// Shakes the gamepad that was last used.
import type { Feature } from '../kit.ts';

const RUMBLE_MS = 160;

/** Each strength is from 0 to 1. */
export function rumbles(...all: [cue: number, strength: number][]): Feature {
  return {
    join: ({ controls: { gamepad } }) => ({
      cued(cues) {
        for (const [cue, strength] of all) {
          const effect = { duration: RUMBLE_MS, strongMagnitude: strength, weakMagnitude: strength };
          if (cues & cue && !gamepad.isStill)
            gamepad.used?.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {});
        }
      },
    }),
  };
}
