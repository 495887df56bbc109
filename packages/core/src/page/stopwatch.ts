// Real time, less pauses. It runs from the moment it is made.

export class Stopwatch {
  /** Up to the last call of `setPaused`. */
  ms = 0;
  #runningSince?: number = performance.now();

  setPaused(paused: boolean): void {
    const now = performance.now();
    this.ms += now - (this.#runningSince ?? now);
    this.#runningSince = paused ? undefined : now;
  }
}
