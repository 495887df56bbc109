// Gathers keys, thumbs and the mouse into one input. A press is kept until a tick has taken it, however short it was.
import type { ReactiveController } from 'lit';
import type { Host } from '../page/component.ts';
import { Button, type DeviceClient } from './client.ts';
import { Keyboard } from './keyboard.ts';
import { Pointers } from './pointers.ts';
import { Shield } from './shield.ts';

export class Controls implements ReactiveController {
  readonly shield = new Shield();
  readonly keyboard: Keyboard;
  readonly pointers: Pointers;
  #pressed = 0;

  /** `keys` gives the button of each `KeyboardEvent.code`. */
  constructor(host: Host, keys: Record<string, number>, client: Omit<DeviceClient, 'press'>) {
    const whole = Object.assign(client, { press: this.press });
    this.keyboard = new Keyboard(host, keys, this.shield, whole);
    this.pointers = new Pointers(host, this.shield, whole);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.releaseAll();
  }

  readonly press = (button: number): void => {
    this.#pressed |= button;
  };

  /** The buttons that went down since the last tick. */
  get pressed(): number {
    return this.#pressed;
  }

  get held(): number {
    return this.keyboard.held | this.pointers.held;
  }

  /** The way to walk on the screen. Keys and stick add up. */
  get right(): number {
    return this.pointers.stick.x + this.#isOn(Button.Right) - this.#isOn(Button.Left);
  }

  get down(): number {
    return this.pointers.stick.y + this.#isOn(Button.Down) - this.#isOn(Button.Up);
  }

  /** Call when a tick has used the input. */
  taken(): void {
    this.#pressed = 0;
    this.pointers.taken();
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.pointers.releaseAll();
    this.taken();
  }

  #isOn(button: Button): number {
    return +!!((this.#pressed | this.held) & button);
  }
}
