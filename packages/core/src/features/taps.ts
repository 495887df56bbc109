// A tap on the board points there, as the mouse does. A drag is still the stick.
import type { Feature } from '../kit.ts';

/** A thumb that leans the stick this far is no tap. */
const TAP_LEAN = 0.35;

export const taps: Feature = {
  join({ controls: { pointers } }) {
    let isDrag = false;
    pointers.onStick = (event) => {
      isDrag = event.type !== 'pointerdown' && (isDrag || Math.hypot(pointers.stick.x, pointers.stick.y) > TAP_LEAN);
      if (event.type === 'pointerup' && !isDrag) pointers.pointAt(event);
    };
    return {};
  },
};
