// Keys by their position, so that every layout steers alike. A key that the game uses reaches no handler of the page's;
// any other, and any typed outside the game, is left alone.
import type { ReactiveController } from 'lit';
import type { Owner } from '../page/component.ts';
import { listen, swallow, targetOf, windowOf } from '../page/window.ts';
import { Button, type DeviceClient, isRound } from './client.ts';
import type { Shield } from './shield.ts';

const COMMON_KEYS: Record<string, Button> = {
  KeyW: Button.Up,
  KeyA: Button.Left,
  KeyS: Button.Down,
  KeyD: Button.Right,
  ArrowUp: Button.Up,
  ArrowLeft: Button.Left,
  ArrowDown: Button.Down,
  ArrowRight: Button.Right,
  Escape: Button.Pause,
};

export class Keyboard implements ReactiveController {
  /** By `KeyboardEvent.code`. A feature may put others in their place. */
  buttons: Record<string, number>;
  /** What it then calls the keys that stand in for the usual ones, by the usual one's code, and all those that `walk`. */
  names: Partial<Record<string, string>> = {};
  /** Hears each of the game's own key presses first, and says whether it has taken it. */
  intercept?: (event: KeyboardEvent) => boolean;

  readonly #element: Owner;
  readonly #shield: Shield;
  readonly #client: DeviceClient;
  /** Noted on every screen, so that a direction held through Resume walks. */
  readonly #held = new Set<string>();
  /** Keys that the game took. Their repeats and their release are its too, or they would scroll or press a button. */
  readonly #claimed = new Set<string>();
  #unlisten: (() => void)[] = [];

  constructor(element: Owner, buttons: Record<string, number>, shield: Shield, client: DeviceClient) {
    this.#element = element;
    this.buttons = { ...COMMON_KEYS, ...buttons };
    this.#shield = shield;
    this.#client = client;
    element.addController(this);
  }

  hostConnected(): void {
    // The window hears first. It can't see into a closed shadow root, so the element's own listens too.
    this.#unlisten = [windowOf(this.#element), this.#element.shadowRoot!].map((target) =>
      listen(target, 'keydown keyup blur', this.#hear),
    );
  }

  hostDisconnected(): void {
    for (const stop of this.#unlisten) stop();
  }

  get held(): number {
    let buttons = 0;
    for (const code of this.#held) buttons |= this.buttons[code]!;
    return buttons;
  }

  releaseAll(): void {
    this.#held.clear();
  }

  readonly #hear = (event: KeyboardEvent): void => {
    const { type, code, repeat, metaKey } = event;
    const target = targetOf(event);
    // No key-up comes to a window that has lost focus, nor on macOS while Cmd is down.
    if (!target.nodeType || metaKey || event.key === 'Meta') this.releaseAll();
    if (type === 'keyup') {
      this.#held.delete(code);
      if (this.#claimed.delete(code)) swallow(event);
    } else if (type === 'keydown' && target.nodeType && !(metaKey || event.ctrlKey || event.altKey)) {
      if (this.buttons[code]) this.#held.add(code);
      if (!repeat) this.#claimed.delete(code);
      if (!this.#claimed.has(code) && !this.#take(event, target)) return;
      this.#claimed.add(code);
      swallow(event);
    }
  };

  /** Says whether the key was the game's. */
  #take(event: KeyboardEvent, target: HTMLElement): boolean {
    const { code, repeat } = event;
    const client = this.#client;
    const button = this.buttons[code] ?? 0;
    const isOurs = this.#element.shadowRoot!.contains(target);
    // A slotted link has no use for Esc, though a slotted field may.
    if (!isOurs && !(button === Button.Pause && target.localName === 'a' && this.#element.contains(target)))
      return false;
    if (this.intercept?.(event)) return true;
    const onControl = target.matches('a,button,select,textarea');
    client.wake(isRound(client.phase()));

    if (isRound(client.phase())) {
      // Tab would otherwise lead to a link, which the next Enter opens.
      if (button === Button.Pause || code === 'Tab') client.pause(true);
      else if (!button || (code === 'Space' && onControl)) return false;
      else if (!repeat) client.press(button);
    } else if (client.phase() === 'paused' && (button === Button.Pause || (/Enter/.test(code) && !onControl))) {
      if (!repeat) client.resume();
    } else if (client.phase() === 'watching' && button === Button.Pause) {
      client.home();
    } else {
      const steers =
        client.phase() === 'paused' && button & (Button.Directions | Button.OwnWay) && !target.matches('select');
      if (!steers && !(button && this.#shield.isUp)) return false;
    }
    if (button & Button.Actions) this.#shield.coverMenus();
    return true;
  }
}
