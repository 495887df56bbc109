// Shares the devices among up to four people. The first has WASD, the mouse and the screen, and the second the arrows.
// `pads.ts` says who has each gamepad. Alone, one has it all.
import { type Binding, Button, type Controls, DEAD_ZONE, keyName, type Kit, type Wasm } from 'og-core';

/** The second person's keys have the usual bits, this much higher. */
const SECOND = 16;
/** The game has no such action, so it only tells the keyboard that a key is one. */
const SECOND_ACTION = 0x80;

const SECOND_NAMES = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Enter: 'Enter',
  ShiftRight: 'Shift',
};

/** What the settings call each of the second person's keys. */
export const SECOND_LABELS = [
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'jump'],
  ['ShiftRight', 'dash'],
] as const;

/** What `bridge::export!` adds for a world that has lanes. */
export interface LanedWasm extends Wasm {
  /** As `control`, for the seat after the first by this many, from 0. */
  controlSeat(seat: number, right: number, down: number, pressed: number): void;
  /** Gives the world a command of another lane than the player's, and records it in the replay. */
  order(order: number): void;
}

/** What was down on each pad in the last frame. Only the game that has focus reads pads. */
const padsDown: number[] = [];

/** A command of one of the game's own lanes. */
export function orderOf(lane: number, bits: number): number {
  return (lane << 28) | bits;
}

/** For the game's `keys`: the arrows, and the second person's key for each action. */
export function secondKeys(...actions: [keyCode: string, action: number][]): (Binding & { labels: [] })[] {
  const ways = ['Up', 'Down', 'Left', 'Right'].map((way, at) => [`Arrow${way}`, Button.Up << at] as const);
  return [...actions, ...ways].map(([keyCode, bit]) => ({
    keyCode,
    action: (bit << SECOND) | (bit < Button.Up ? SECOND_ACTION : Button.OwnWay),
    labels: [],
  }));
}

/** The names of one person's keys, as the player has chosen them: to run, to jump and to dash. */
export function keysOf(kit: Kit, seat: number): string[] {
  const names = seat
    ? Object.entries(SECOND_NAMES).map(([code, name]) => kit.controls.keyboard.names[code] ?? name)
    : ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'KeyE'].map((code) => keyName(kit, code));
  return [names.slice(0, 4).join(' '), ...names.slice(4)];
}

/** Whether any of the second person's keys is down. */
export function hasSecondKey({ pressed, keyboard }: Controls): boolean {
  return (pressed | keyboard.held) >> SECOND > 0;
}

/** Sends the devices' input, shared among this many people. `padSeats` is by each pad's index. */
export function sendSeats(wasm: LanedWasm, controls: Controls, people: number, padSeats: Map<number, number>): void {
  const { pressed, keyboard, pointers, gamepad } = controls;
  const seats = Array.from({ length: people }, () => ({ right: 0, down: 0, presses: 0 }));
  const add = (seat: number, held: number, presses: number, right = 0, down = 0): void => {
    const input = seats[Math.min(seat, people - 1)]!;
    const isOn = (button: Button): number => +!!((held | presses) & button);
    input.right += right + isOn(Button.Right) - isOn(Button.Left);
    input.down += down + isOn(Button.Down) - isOn(Button.Up);
    input.presses |= presses & (SECOND_ACTION - 1);
  };
  add(0, keyboard.held, pressed, pointers.stick.x, pointers.stick.y);
  add(1, keyboard.held >> SECOND, pressed >> SECOND);
  gamepad.pads().forEach(({ axes: [x = 0, y = 0], buttons, index }) => {
    let held = 0;
    // The button that started the round isn't among those held.
    for (const [at, button] of gamepad.layout) if (buttons[at]?.pressed) held |= button & gamepad.held;
    const tilt = +(Math.hypot(x, y) > DEAD_ZONE);
    add(padSeats.get(index)!, held, held & ~padsDown[index]!, x * tilt, y * tilt);
    padsDown[index] = held;
  });
  seats.forEach(({ right, down, presses }, seat) =>
    seat
      ? wasm.controlSeat(seat - 1, right, down, presses)
      : wasm.control(right, down, 0, presses, ...(pointers.mouse ?? ([-1, -1] as [number, number]))),
  );
}
