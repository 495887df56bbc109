// The game's sound, as a track to record.
import type { Speaker } from '../../sound/speaker.ts';

/** There is none unless sound is running, because a stopped track stalls a recorder. Stop it, once, to free what feeds it. */
export function soundtrack({ synth }: Speaker): MediaStreamTrack[] {
  if (!synth) return [];
  const { output } = synth;
  const context = output.context as AudioContext;
  const tap = context.createMediaStreamDestination();
  // Between sounds a browser may stop feeding the track; a source of silence keeps it going.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.connect(tap);
  silence.start();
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
