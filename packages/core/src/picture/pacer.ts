// Finds how much picture a machine can afford. Within a round it only ever steps down, so the picture can't flicker
// between settings; between rounds it gives a smooth machine two more tries, in case a busy page was to blame.

/** A little over a frame at 30 a second, which is what a phone that is saving power runs at. */
const SLOW_FRAME_MS = 38;
const SMOOTH_FRAME_MS = 18;
/** How much more slow time than quick time it takes to step down. No one stall can. */
const PATIENCE_MS = 500;

export class Pacer {
  /** 0 is the best. */
  step = 0;
  /** Is asked before each step down, and says whether it has lightened the machine's load in another way. */
  relieve?: () => boolean;
  readonly #lowest: number;
  #slowMs = 0;
  #averageMs = 0;
  #triesLeft = 2;

  constructor(lowest: number) {
    this.#lowest = lowest;
  }

  addFrame(ms: number): void {
    this.#averageMs += (ms - this.#averageMs) / 30;
    this.#slowMs = Math.max(0, this.#slowMs + (ms > SLOW_FRAME_MS ? Math.min(ms, PATIENCE_MS / 4) : -ms));
    if (this.#slowMs >= PATIENCE_MS && this.step < this.#lowest) {
      if (!this.relieve?.()) this.step++;
      this.#slowMs = 0;
    }
  }

  newRound(): void {
    if (this.step && this.#averageMs < SMOOTH_FRAME_MS && this.#triesLeft-- > 0) this.step--;
  }
}
