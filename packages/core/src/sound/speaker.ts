// The audio context's life. Browsers start one only in a gesture, so `unlock()` is called in each, and never awaited.
import { type Note, Synth } from './synth.ts';

export const ignore = (): void => {};

export class Speaker {
  #context?: AudioContext;
  #synth?: Synth;

  unlock(): void {
    // Without a gesture the browser would refuse, and say so in the console.
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.#synth ??= new Synth((this.#context = new AudioContext()));
      if (!this.#running) this.#context!.resume().catch(ignore);
    } catch {
      // With no audio, the game plays in silence.
    }
  }

  get #running(): boolean {
    return this.#context?.state === 'running';
  }

  play(notes: Note[], after?: number, pitch?: number): void {
    if (this.#running) this.#synth!.play(notes, after, pitch);
  }

  /**
   * The sound as tracks to record. There are none unless it is running, because a stopped track stalls a recorder.
   * Stop each, once, to free what feeds it.
   */
  tracks(): MediaStreamTrack[] {
    if (!this.#running) return [];
    const tap = this.#context!.createMediaStreamDestination();
    // Between sounds a browser may stop feeding the track; a source of silence keeps it going.
    const silence = new ConstantSourceNode(this.#context!, { offset: 0 });
    silence.connect(tap);
    silence.start();
    const { output } = this.#synth!;
    output.connect(tap);
    const track = tap.stream.getTracks()[0]!;
    // A track raises no event when it is stopped.
    track.stop = () => {
      MediaStreamTrack.prototype.stop.call(track);
      silence.stop();
      silence.disconnect(tap);
      output.disconnect(tap);
    };
    return [track];
  }

  close(): void {
    this.#context?.close().catch(ignore);
    this.#context = this.#synth = undefined;
  }
}
