// Gamepads, in play and in menus. They are read only while the game has focus, so a page's own game keeps its input.
import type { ReactiveController } from 'lit';
import type { Owner } from '../page/component.ts';
import { listen, unzoned, type View, windowOf } from '../page/window.ts';
import { Button, isRound, type PhaseClient } from './client.ts';
import type { Shield } from './shield.ts';

export const DEAD_ZONE = 0.25;
/** How far a stick goes to count as a step through a menu. */
const FLICK = 0.6;
/** In the standard layout: the four face buttons, bottom first and then left, right and top; Start; and the cross. */
const FACE = [0, 2, 1, 3];
const START = 9;
const CROSS = 12;

export class Gamepads implements ReactiveController {
  /** The left stick: -1 to 1, rightward and downward. */
  x = 0;
  y = 0;
  /** What has been held since it went down in a round. */
  held = 0;
  /** What went down since the last tick. */
  pressed = 0;
  /** The pad that was last pressed. */
  used?: Gamepad;
  /** The player has turned rumble off. */
  isStill?: boolean;

  readonly #element: Owner;
  readonly #shield: Shield;
  readonly #client: PhaseClient;
  /** Each standard index, with its button here. */
  readonly layout: [index: number, button: number][];
  /** Undefined while the pads aren't being read. What is down when reading starts is no press. */
  #down?: number;
  #window?: View;
  #request = 0;
  #unlisten: (() => void)[] = [];

  constructor(element: Owner, actions: number[], shield: Shield, client: PhaseClient) {
    this.#element = element;
    this.#shield = shield;
    this.#client = client;
    this.layout = [
      ...FACE.map((index, place): [number, number] => [index, actions[place] ?? 0]),
      ...[Button.Up, Button.Down, Button.Left, Button.Right].map((way, place): [number, number] => [
        CROSS + place,
        way,
      ]),
      [START, Button.Pause],
    ];
    element.addController(this);
  }

  hostConnected(): void {
    this.#window = windowOf(this.#element);
    this.#unlisten = [
      listen(this.#window, 'gamepadconnected focus', this.#start),
      listen(this.#element, 'focusin', this.#start),
    ];
  }

  hostDisconnected(): void {
    for (const stop of this.#unlisten) stop();
    this.#stop();
  }

  /** A frame of play calls it too, so that a press is answered in that frame. */
  poll(): void {
    if (!this.#request) return;
    const client = this.#client;
    const pads = this.pads();
    // A pad that is unplugged in a round leaves the player with nothing to steer by.
    if (this.used && !pads.some(({ index }) => index === this.used!.index)) {
      this.used = undefined;
      client.pause();
    }
    if (!pads.length) return this.#stop();

    const inRound = isRound(client.phase());
    let down = (this.x = this.y = 0);
    for (const pad of pads) {
      const [x = 0, y = 0] = pad.axes;
      const tilted = Math.hypot(x, y) > DEAD_ZONE;
      let own = 0;
      for (const [index, button] of this.layout) if (pad.buttons[index]?.pressed) own |= button;
      if (tilted) [this.x, this.y] = [x, y];
      if (own || tilted) this.used = pad;
      down |= own;
    }
    // The stick steps through menus. In a round it is only noted, so that a menu doesn't take it for a fresh flick.
    const lean = Math.abs(this.x) > Math.abs(this.y) ? this.x : this.y;
    const flicked = lean > FLICK ? Button.Next : lean < -FLICK ? Button.Previous : 0;
    const pressed = (down | flicked) & ~(this.#down ?? -1);
    this.#down = down | flicked;
    // A direction that is held through Resume walks. The button that pressed it does nothing more.
    const kept = this.held | pressed | (client.phase() === 'playing' ? Button.Directions : 0);
    this.held = inRound ? down & kept : 0;
    if (pressed || (inRound && (this.x || this.y))) client.wake(true);
    if (pressed && inRound) this.#play(pressed);
    else if (pressed) this.#browse(pressed);
  }

  #play(pressed: number): void {
    if (pressed & Button.Pause) return this.#client.pause(true);
    this.pressed |= pressed;
    if (pressed & Button.Actions) this.#shield.coverMenus();
  }

  #browse(pressed: number): void {
    const root = this.#element.shadowRoot!;
    const items = [...root.querySelectorAll<HTMLElement>(':is(button,select):enabled')].filter(
      (item) => item.offsetWidth,
    );
    const at = items.indexOf(root.activeElement as HTMLElement);
    const main = items.find((item) => item.matches('.primary'));
    const step =
      +!!(pressed & (Button.Next | Button.Down | Button.Right)) -
      +!!(pressed & (Button.Previous | Button.Up | Button.Left));
    if (this.#shield.isUp && (this.#client.phase() === 'result' || pressed & Button.Actions)) {
      if (pressed & Button.Actions) this.#shield.coverMenus();
    } else if (step) {
      (at < 0 ? main : items.at((at + step) % items.length))?.focus({ focusVisible: true } as FocusOptions);
    } else if (pressed & Button.Pause) {
      main?.click();
    } else if (pressed & this.layout[0]![1]) {
      activate(items[at] ?? main);
    }
  }

  /** There are none without focus, or where the page's policy forbids them. Pedals and the like rest at an axis's end. */
  pads(): Gamepad[] {
    const { shadowRoot, ownerDocument } = this.#element;
    try {
      const pads = shadowRoot!.activeElement && ownerDocument.hasFocus() ? this.#window!.navigator.getGamepads() : [];
      return pads.filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    } catch {
      return [];
    }
  }

  /** Pads raise no events of their own, so they have frames of their own: the game has none in a pause. */
  readonly #start = (): void => {
    if (!this.#request && this.pads().length) unzoned(this.#tick);
  };

  readonly #tick = (): void => {
    this.#request = this.#window!.requestAnimationFrame(this.#tick);
    this.poll();
  };

  #stop(): void {
    this.#window!.cancelAnimationFrame(this.#request);
    this.#request = this.x = this.y = this.held = 0;
    this.#down = this.used = undefined;
  }
}

/** No script can open a picker, so it steps to its next option. */
function activate(item?: HTMLElement): void {
  if (item?.localName !== 'select') return item?.click();
  const picker = item as HTMLSelectElement;
  picker.selectedIndex = (picker.selectedIndex + 1) % picker.length;
  picker.dispatchEvent(new CustomEvent('change'));
}
