// A tap on the board points there, as the mouse does. A drag is still the stick.
import type { Feature } from '../kit.ts';

/** A thumb that leans the stick further is no tap. A game should step from just there, so that every touch does one or the other. */
const TAP_LEAN = 0.4;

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
