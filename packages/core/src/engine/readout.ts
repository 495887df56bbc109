// The numbers on show in a round. Whatever a view has read is watched in every frame, and the view is rendered again
// only when one of those changes.

/** The world's readings, by `CommonGauge` and the game's own `Gauge`. */
export type Gauges = Readonly<Record<number, number>>;

/** Gives a gauge, rounded up to a multiple of `step`, or else of 1. A coarser step means fewer renders. */
export type Read = (gauge: number, step?: number) => number;

/** The clock ticks aloud through this much of its end. */
export const HURRY_MS = 5000;

export class Readout {
  /** As of the last frame. */
  readonly gauges: Float64Array;
  /** What the last render read. */
  #shown: [gauge: number, step: number, value: number][] = [];

  constructor(gauges: Float64Array) {
    this.gauges = gauges.slice();
  }

  readonly read: Read = (gauge, step = 1) => {
    const value = this.rounded(gauge, step);
    this.#shown.push([gauge, step, value]);
    return value;
  };

  /** Call before each render. */
  forget(): void {
    this.#shown = [];
  }

  /** Says whether anything shown has changed. */
  update(gauges: Float64Array): boolean {
    this.gauges.set(gauges);
    return this.#shown.some(([gauge, step, value]) => this.rounded(gauge, step) !== value);
  }

  /** As `read`, but it isn't watched. */
  rounded(gauge: number, step: number): number {
    return Math.ceil(this.gauges[gauge]! / step) * step;
  }
}
