// A thumb stick that centres itself wherever the thumb comes down, and follows a thumb that slides past its rim.

/** In CSS pixels. */
const RADIUS = 36;
const DEAD_ZONE = 6;

export class Stick {
  /** -1 to 1, rightward and downward. */
  x = 0;
  y = 0;
  /** The ring. Its CSS gets the thumb's offset in --_x and --_y, and the ring's own in --_left and --_top. */
  readonly ring = document.createElement('div');
  pointerId?: number;
  #centreX = 0;
  #centreY = 0;
  #homeX = 0;
  #homeY = 0;

  start(event: PointerEvent): void {
    const { x, y, width, height } = this.ring.getBoundingClientRect();
    this.pointerId = event.pointerId;
    [this.#homeX, this.#homeY] = [x + width / 2, y + height / 2];
    [this.#centreX, this.#centreY] = [event.clientX, event.clientY];
    this.move(event);
  }

  move({ clientX, clientY }: PointerEvent): void {
    const [x, y] = [clientX - this.#centreX, clientY - this.#centreY];
    const length = Math.hypot(x, y);
    const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(length, RADIUS);
    [this.x, this.y] = [x * scale, y * scale];
    if (length > RADIUS) [this.#centreX, this.#centreY] = [clientX - this.x * RADIUS, clientY - this.y * RADIUS];
    this.#show(this.#centreX - this.#homeX, this.#centreY - this.#homeY);
  }

  release(): void {
    this.pointerId = undefined;
    this.x = this.y = 0;
    this.#show(0, 0);
  }

  #show(left: number, top: number): void {
    const pixels = Object.entries({ left, top, x: this.x * RADIUS, y: this.y * RADIUS });
    for (const [name, value] of pixels) this.ring.style.setProperty(`--_${name}`, `${value}px`);
  }
}
