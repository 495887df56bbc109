// Records a canvas as a video file.
import { Stopwatch } from './stopwatch.ts';

/** H.264 is asked for by name, since a plain `video/mp4` may hold VP9, which phones won't play. */
const TYPES = ['video/mp4;codecs=avc1,mp4a.40.2', 'video/mp4;codecs=avc1', 'video/webm'];
const FRAMES_PER_SECOND = 30;
/** How a WebM header says "Duration, as 8 bytes". */
const WEBM_DURATION = 0x448988;
const HEADER_BYTES = 512;

/** Firefox leaves a WebM's duration at zero, so that players can't seek in it and some sites refuse it. */
export async function withDuration(video: Blob, ms: number): Promise<Blob> {
  const header = new DataView(await video.slice(0, HEADER_BYTES).arrayBuffer());
  for (let at = 0; at + 11 <= header.byteLength; at++) {
    if (header.getUint32(at) >>> 8 === WEBM_DURATION && !header.getFloat64(at + 3)) header.setFloat64(at + 3, ms);
  }
  // Sharing refuses a type that names its codecs.
  return new Blob([header, video.slice(HEADER_BYTES)], { type: video.type.split(';')[0] });
}

export class Recorder {
  /** Resolves once it has stopped; to undefined if nothing was recorded. */
  readonly file: Promise<Blob | undefined>;
  readonly #recorder: MediaRecorder;
  readonly #stopwatch = new Stopwatch();

  /** Starts at once. Throws where the browser can't record. */
  constructor(canvas: HTMLCanvasElement, sound: MediaStreamTrack[]) {
    const mimeType = TYPES.slice(sound.length ? 0 : 1).find((type) => MediaRecorder.isTypeSupported(type));
    if (!mimeType) throw Error();
    const tracks = [...canvas.captureStream(FRAMES_PER_SECOND).getTracks(), ...sound];
    const recorder = (this.#recorder = new MediaRecorder(new MediaStream(tracks), { mimeType }));
    this.file = new Promise((resolve) => {
      recorder.ondataavailable = ({ data }) =>
        resolve(data.size ? withDuration(data.slice(0, data.size, mimeType), this.#stopwatch.ms) : undefined);
    });
    // With no timeslice the browser writes the file whole, with its duration.
    recorder.start();
  }

  setPaused(paused: boolean): void {
    this.#stopwatch.setPaused(paused);
    if (this.#recorder.state !== 'inactive') this.#recorder[paused ? 'pause' : 'resume']();
  }

  stop(): void {
    this.#stopwatch.setPaused(true);
    if (this.#recorder.state !== 'inactive') this.#recorder.stop();
    for (const track of this.#recorder.stream.getTracks()) track.stop();
  }
}
