// Gathers keys, thumbs, the mouse and gamepads into one input. A press is kept until a tick has taken it, however short.
import type { ReactiveController } from 'lit';
import type { Wasm } from '../../generated/bridge.ts';
import type { Game } from '../game.ts';
import type { Host } from '../page/component.ts';
import { Button, type DeviceClient, type PhaseClient } from './client.ts';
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
  /** The buttons that went down since the last tick. */
  pressed = 0;

  /** A gamepad's face buttons go to the game's buttons and then its keys, in order. */
  constructor(host: Host, game: Game, phases: PhaseClient) {
    const client: DeviceClient = { ...phases, press: this.press };
    const bindings = game.keys ? [...game.buttons, ...game.keys] : game.buttons;
    const keys = Object.fromEntries(bindings.map(({ keyCode, action }) => [keyCode, action]));
    this.keyboard = new Keyboard(host, keys, this.shield, client);
    this.pointers = new Pointers(host, game, this.shield, client);
    // Where people share the devices, each pad's presses are its own seat's.
    const padsClient = game.steer ? { ...client, press: () => {} } : client;
    this.gamepad = new Gamepads(host, Object.values(keys), this.shield, padsClient);
    host.addController(this);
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
    const isOn = (button: Button): number => +!!((held | this.pressed) & button);
    wasm.control(
      pointers.stick.x + gamepad.x + isOn(Button.Right) - isOn(Button.Left),
      pointers.stick.y + gamepad.y + isOn(Button.Down) - isOn(Button.Up),
      held,
      this.pressed,
      ...(pointers.mouse ?? NOWHERE),
    );
  }

  /** Call when a tick has used the input. */
  taken(): void {
    this.pressed = 0;
    this.pointers.taken();
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.pointers.releaseAll();
    this.taken();
  }
}
