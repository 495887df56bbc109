// A long round is cut into reels of one length, and its clip is the reel in which the most was scored.

export class Highlight {
  readonly reelMs: number;
  /** The score at the end of each reel so far. */
  readonly #scores: number[] = [0];

  constructor(reelMs: number) {
    this.reelMs = reelMs;
  }

  /** The reel under way, or the round's last. */
  get reel(): number {
    return this.#scores.length - 1;
  }

  /** Of reels that are as good, the latest. */
  get best(): number {
    const gains = this.#scores.map((score, reel) => score - (this.#scores[reel - 1] ?? 0));
    return gains.lastIndexOf(Math.max(...gains));
  }

  /** Call for each frame. Says whether a reel has ended with it. */
  follow(playedMs: number, score: number): boolean {
    this.#scores[this.reel] = score;
    return playedMs > this.#scores.length * this.reelMs && !!this.#scores.push(score);
  }
}
