// The audio context's life. Browsers start one only in a gesture, so `unlock()` is called in each, and never awaited.
import { type Note, Synth } from './synth.ts';

/** Plays a sound `after` so many seconds, with each frequency times `pitch`. */
export type Play = (notes: Note[], after?: number, pitch?: number) => void;

const ignore = (): void => {};

export class Speaker {
  /** From 0 to 1. */
  volume = 1;
  #context?: AudioContext;
  #synth?: Synth;
  readonly #isMuted: () => boolean;

  constructor(isMuted: () => boolean) {
    this.#isMuted = isMuted;
  }

  unlock(): void {
    // Without a gesture the browser would refuse, and say so in the console.
    if (this.#isMuted() || navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.#synth ??= new Synth((this.#context = new AudioContext()));
      if (!this.synth) this.#context!.resume().catch(ignore);
    } catch {
      // With no audio, the game plays in silence.
    }
  }

  /** There is one only while sound can be heard. */
  get synth(): Synth | undefined {
    return this.#context?.state === 'running' ? this.#synth : undefined;
  }

  readonly play: Play = (notes, after, pitch) => {
    if (!this.#isMuted()) this.synth?.play(notes, after, pitch, this.volume);
  };

  close(): void {
    this.#context?.close().catch(ignore);
    this.#context = this.#synth = undefined;
  }
}
