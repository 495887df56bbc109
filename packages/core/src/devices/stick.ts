// A thumb stick that centres itself wherever the thumb comes down, and follows a thumb that slides past its rim.
// Positions are in the element's own CSS pixels, so it steers alike however the page has turned or scaled that.
import { createBox } from '../page/window.ts';

const RADIUS = 36;
const DEAD_ZONE = 6;

export class Stick {
  /** -1 to 1, rightward and downward. They outlast the thumb until `taken`, so that the briefest flick counts. */
  x = 0;
  y = 0;
  /** The ring. Its CSS gets the thumb's offset in --_x and --_y, and the ring's own in --_left and --_top. */
  readonly ring = createBox('stick');
  pointerId?: number;
  #centreX = 0;
  #centreY = 0;
  #homeX = 0;
  #homeY = 0;
  #unused = false;

  start(pointerId: number, x: number, y: number): void {
    const { offsetLeft, offsetTop, offsetWidth } = this.ring;
    this.pointerId = pointerId;
    this.#homeX = offsetLeft + offsetWidth / 2;
    this.#homeY = offsetTop + offsetWidth / 2;
    [this.#centreX, this.#centreY] = [x, y];
    this.move(x, y);
  }

  move(thumbX: number, thumbY: number): void {
    const [x, y] = [thumbX - this.#centreX, thumbY - this.#centreY];
    const length = Math.hypot(x, y);
    const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(length, RADIUS);
    [this.x, this.y] = [x * scale, y * scale];
    this.#unused = true;
    if (length > RADIUS) [this.#centreX, this.#centreY] = [thumbX - this.x * RADIUS, thumbY - this.y * RADIUS];
    this.#show(this.#centreX - this.#homeX, this.#centreY - this.#homeY, RADIUS);
  }

  release(): void {
    this.pointerId = undefined;
    this.#show(0, 0, 0);
    if (!this.#unused) this.taken();
  }

  taken(): void {
    this.#unused = false;
    if (this.pointerId === undefined) this.x = this.y = 0;
  }

  #show(left: number, top: number, reach: number): void {
    const pixels = Object.entries({ left, top, x: this.x * reach, y: this.y * reach });
    for (const [name, value] of pixels) this.ring.style.setProperty(`--_${name}`, `${value}px`);
  }
}
