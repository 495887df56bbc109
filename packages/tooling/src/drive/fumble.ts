// Plays a whole round untidily, by one device, inside a page that has the probe. The devices' events are made by script,
// since no browser can be given a virtual gamepad, and not every driver has a finger.
import type { AnyGame } from './bot.ts';

export type Device = 'keys' | 'stick' | 'mouse' | 'gamepad';

/** Each device at a frame rate of its own. `turn` moves the rates on by so many devices. */
export function trials(turn = 0): [Device, framesASecond: number][] {
  const rates = [30, 60, 144, 240];
  return (['keys', 'stick', 'mouse', 'gamepad'] as const).map((device, at) => [device, rates[(at + turn) % 4]!]);
}

export interface Fumbled {
  replay: string;
  /** As the result shows it. */
  score: number;
  pauses: number;
}

/** Runs in the page, from the home screen and back to it. It pauses and stalls now and then. */
export async function fumble(game: AnyGame, [device, rate]: [Device, number]): Promise<Fumbled> {
  let seed = rate;
  const chance = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const find = (selector: string): HTMLElement => game.shadowRoot!.querySelector(selector)!;
  const pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: [0, 1, 2].map(() => ({ pressed: false })) };
  const key = (code: string, down: boolean): unknown =>
    find('.frame').dispatchEvent(
      new KeyboardEvent(down ? 'keydown' : 'keyup', { code, bubbles: true, composed: true }),
    );
  const point = (type: string, target: HTMLElement, pointerId: number, x = 0, y = 0): void => {
    const box = game.getBoundingClientRect();
    const [clientX, clientY] = [box.x + box.width / 2 + x, box.y + box.height / 2 + y];
    const pointerType = device === 'mouse' ? 'mouse' : 'touch';
    const init = {
      pointerId,
      pointerType,
      clientX,
      clientY,
      isPrimary: pointerId === 1,
      bubbles: true,
      composed: true,
    };
    target.dispatchEvent(new PointerEvent(`pointer${type}`, init));
  };
  const act = (x: number, y: number, buttons: boolean[]): void => {
    if (device === 'keys') {
      const ways = { KeyA: x < -0.3, KeyD: x > 0.3, KeyW: y < -0.3, KeyS: y > 0.3 };
      for (const [code, down] of Object.entries({ ...ways, Space: buttons[0], KeyE: buttons[1], KeyR: buttons[2] }))
        key(code, down!);
    } else if (device === 'gamepad') {
      Object.assign(pad, { axes: [x, y], buttons: buttons.map((pressed) => ({ pressed })) });
    } else {
      const reach = device === 'mouse' ? 200 : 40;
      point('move', find('.board'), 1, x * reach, y * reach);
      for (const [at, button] of game.shadowRoot!.querySelectorAll<HTMLElement>('.action').entries())
        point(buttons[at] ? 'down' : 'up', button, at + 2);
    }
  };
  const grip = async (): Promise<void> => {
    await game.updateComplete;
    if (device === 'gamepad') dispatchEvent(new Event('gamepadconnected'));
    else if (device !== 'keys') point('down', find('.board'), 1);
  };

  navigator.getGamepads = () => (device === 'gamepad' ? [pad as unknown as Gamepad] : []);
  // A pad is read only with focus, which a driven window may have lost to its list of downloads.
  document.hasFocus = () => true;
  let [replay, pauses, angle] = ['', 0, 0];
  let score: number | undefined;
  game.addEventListener('og-round-end', ({ detail }) => (replay = detail.replay), { once: true });
  game.play();
  await grip();
  for (let turn = 1; !replay; turn++) {
    // A round that no waiting ends is left, and its replay then goes as far as it was played.
    if (turn > 1000) {
      score = game.round!.score;
      game.home();
      if (!replay) throw Error(`No round began by ${device}. The game is ${game.phase}`);
      break;
    }
    const lean = 0.5 + chance() / 2;
    // It goes round in loops, since a straight line would end at an edge.
    angle += chance() * 2 - 0.7;
    // After about a minute it lets go, and what is left of a long round passes in few frames.
    if (turn > 300) {
      act(0, 0, [false, false, false]);
      await probe.advance(1000, 250, false);
    } else {
      act(Math.cos(angle) * lean, Math.sin(angle) * lean, [chance() < 0.7, chance() < 0.2, chance() < 0.1]);
      await probe.advance(60 + chance() * 240, 1000 / rate, false);
    }
    // A driver that is waiting for the result must get its answers. Each rest costs the browser a paint.
    if (turn % 25 === 0) await new Promise((resolve) => setTimeout(resolve));
    if (turn % 37 === 0) await probe.advance(900, 900, false);
    if (turn % 53 || replay) continue;
    point('up', find('.board'), 1);
    game.pause();
    pauses += +(game.phase === 'paused');
    await probe.advance(500, 100, false);
    game.resume();
    await grip();
  }
  await game.updateComplete;
  act(0, 0, [false, false, false]);
  point('up', find('.board'), 1);
  score ??= +find('.total > :last-child').textContent.replace(/\D/g, '');
  game.home();
  return { replay, score, pauses };
}
