// Listens to what the game sends to the speakers.
import type { Hooks } from './hooks.ts';

export interface Sound {
  start(): void;
  /** Where sound has come from since then. */
  heard(): string[];
}

export function watchSound(hooks: Hooks): Sound {
  /** An analyser keeps well over half a second. Anything under the threshold is 60 dB below the loudest. */
  const [SAMPLES, EVERY_MS, THRESHOLD] = [32_768, 100, 0.001];
  const { connect } = AudioNode.prototype;
  const repeat = setInterval.bind(window);
  const [outputs, players, heard] = [new Set<AudioNode>(), new Set<HTMLMediaElement>(), new Set<string>()];
  let taps: AnalyserNode[] | undefined;

  function tap(node: AudioNode): void {
    const analyser = taps?.find(({ context }) => context === node.context);
    if (analyser) return void Reflect.apply(connect, node, [analyser]);
    if (taps?.push(new AnalyserNode(node.context, { fftSize: SAMPLES }))) tap(node);
  }

  function listen(): void {
    const samples = new Float32Array(SAMPLES);
    for (const analyser of taps ?? []) {
      analyser.getFloatTimeDomainData(samples);
      if (samples.some((sample) => Math.abs(sample) > THRESHOLD)) heard.add('an audio context');
    }
    for (const { paused, muted, volume, localName } of players)
      if (!paused && !muted && volume) heard.add(`<${localName}>`);
  }

  hooks.afterCall(AudioNode.prototype, 'connect', (node: AudioNode, _, to: unknown) => {
    if (!(to instanceof AudioDestinationNode && node.context instanceof AudioContext)) return;
    if (taps) tap(node);
    else outputs.add(node);
  });
  hooks.afterCall(HTMLMediaElement.prototype, 'play', (player: HTMLMediaElement) => {
    players.add(player);
    if (taps) listen();
  });

  return {
    start() {
      taps = [];
      outputs.forEach(tap);
      repeat(listen, EVERY_MS);
    },
    heard: () => (listen(), [...heard]),
  };
}
