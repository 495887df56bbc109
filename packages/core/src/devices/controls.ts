// Gathers keys, thumbs, the mouse and gamepads into one input. A press is kept until a tick has taken it, however short.
import type { ReactiveController } from 'lit';
import type { Wasm } from '../../generated/bridge.ts';
import type { Owner } from '../page/component.ts';
import { type Binding, Button, type DeviceClient, type PhaseClient } from './client.ts';
import { Gamepads } from './gamepad.ts';
import { Keyboard } from './keyboard.ts';
import { Pointers } from './pointers.ts';
import { Shield } from './shield.ts';

const NOWHERE: [number, number] = [-1, -1];

export class Controls implements ReactiveController {
  readonly shield = new Shield();
  readonly keyboard: Keyboard;
  readonly pointers: Pointers;
  readonly gamepad: Gamepads;
  /** The keys and the screen's buttons that went down since the last tick. */
  pressed = 0;

  /** A gamepad's face buttons go to the first four `bindings`. */
  constructor(element: Owner, bindings: Binding[], phases: PhaseClient) {
    const client: DeviceClient = { ...phases, press: this.press };
    const keys = Object.fromEntries(bindings.map(({ keyCode, action }) => [keyCode, action]));
    this.keyboard = new Keyboard(element, keys, this.shield, client);
    this.pointers = new Pointers(element, this.shield, client);
    this.gamepad = new Gamepads(element, Object.values(keys), this.shield, phases);
    element.addController(this);
  }

  hostDisconnected(): void {
    this.releaseAll();
  }

  readonly press = (button: number): void => {
    this.pressed |= button;
  };

  /** The way to walk is the sum of all devices. */
  send(wasm: Wasm): void {
    const { gamepad, pointers } = this;
    const held = this.keyboard.held | pointers.held | gamepad.held;
    const pressed = this.pressed | gamepad.pressed;
    const isOn = (button: Button): number => +!!((held | pressed) & button);
    wasm.control(
      pointers.stick.x + gamepad.x + isOn(Button.Right) - isOn(Button.Left),
      pointers.stick.y + gamepad.y + isOn(Button.Down) - isOn(Button.Up),
      held,
      pressed,
      ...(pointers.mouse ?? NOWHERE),
    );
  }

  /** Call when a tick has used the input. */
  taken(): void {
    this.pressed = this.gamepad.pressed = 0;
    this.pointers.taken();
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.pointers.releaseAll();
    this.taken();
  }
}
