// Keeps presses off what the player hasn't seen yet. Each shield is an invisible box that is there while its animation
// runs, so it needs no timer and no render.
import { createBox } from '../page/window.ts';

/** A thumb that taps more slowly than this has stopped drumming. */
const QUIET_MS = 600;
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_RADIUS = 30;

function raise(box: HTMLElement, ms: number, clipPath = 'none'): void {
  const up = { visibility: 'visible', clipPath };
  box.animate([up, up], ms);
}

export class Shield {
  /** Covers every menu, though never a round. */
  readonly menus = createBox('shield menus');
  /** Covers the place of the last click. */
  readonly spot = createBox('shield');

  get isUp(): boolean {
    return this.menus.getAnimations().length > 0;
  }

  /** Call at each press that is meant for a round, also when the round has just gone. */
  coverMenus(ms = QUIET_MS): void {
    raise(this.menus, ms);
  }

  /** Takes the second half of a double click, which would land on whatever the first half brought. */
  coverSpot(x: number, y: number): void {
    raise(this.spot, DOUBLE_CLICK_MS, `circle(${DOUBLE_CLICK_RADIUS}px at ${x}px ${y}px)`);
  }
}
