// Sounds made of a few gliding notes, played through a limiter.

/**
 * A wave that glides between two pitches in Hz while it dies away over `seconds`. For noise, the pitch is that of a
 * band filter. `volume` is 0 to 1, and `delay` is from the start of the sound.
 */
export type Note = [
  wave: OscillatorType | 'noise',
  from: number,
  to: number,
  seconds: number,
  volume: number,
  delay?: number,
];

const ATTACK_SECONDS = 0.005;

export class Synth {
  /** Everything played, after the limiter. */
  readonly output: GainNode;
  readonly #context: BaseAudioContext;
  readonly #limiter: DynamicsCompressorNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#limiter = new DynamicsCompressorNode(context, {
      threshold: -12,
      knee: 0,
      ratio: 20,
      attack: 0,
      release: 0.1,
    });
    this.output = new GainNode(context);
    this.#limiter.connect(this.output).connect(context.destination);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.#noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }

  /** `pitch` multiplies every frequency, and `loudness` all that is being played. */
  play(notes: Note[], after = 0, pitch = 1, loudness = 1): void {
    const context = this.#context;
    // The compressor makes its output louder by itself; this takes that back.
    this.output.gain.value = 0.7 * loudness;
    for (const [type, from, to, seconds, volume, delay = 0] of notes) {
      const start = context.currentTime + after + delay;
      const end = start + seconds;
      const noisy = type === 'noise';
      const tuned = noisy ? new BiquadFilterNode(context, { type: 'bandpass' }) : new OscillatorNode(context, { type });
      const source = noisy ? new AudioBufferSourceNode(context, { buffer: this.#noise }) : (tuned as OscillatorNode);
      const envelope = new GainNode(context, { gain: 0 });
      tuned.frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, end);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
      envelope.gain.exponentialRampToValueAtTime(0.003, end);
      if (noisy) source.connect(tuned);
      tuned.connect(envelope).connect(this.#limiter);
      source.start(start);
      source.stop(end);
    }
  }
}
