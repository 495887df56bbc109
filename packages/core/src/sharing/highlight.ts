// A long round is filmed in reels, one after another, and its clip is the one in which the most was scored.

export class Highlight {
  #ms = 0;
  #score = 0;
  /** The score when the reel that is filming began. */
  #from = 0;
  #bestGain = -1;
  #best?: Promise<Blob | undefined>;
  readonly #cut = new WeakSet<Promise<Blob | undefined>>();

  /** Call for each frame. Gives how long the reel has run. */
  follow(ms: number, score: number): number {
    this.#score = score;
    return (this.#ms += ms);
  }

  /** The reel that makes this file ends here, and another begins. */
  cut(file: Promise<Blob | undefined>): void {
    const gain = this.#score - this.#from;
    if (gain >= this.#bestGain) [this.#bestGain, this.#best] = [gain, file];
    [this.#ms, this.#from] = [0, this.#score];
    this.#cut.add(file);
  }

  /** For the round's last reel, gives the best of all. For one that was cut, it never settles. */
  async pick(file: Promise<Blob | undefined>): Promise<Blob | undefined> {
    const last = await file;
    if (this.#cut.has(file)) return new Promise(() => {});
    this.cut(file);
    return (await this.#best) ?? last;
  }
}
