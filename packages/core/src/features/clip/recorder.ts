// Records a canvas as a video file.
import { withDuration } from './container.ts';
import { Stopwatch } from '../../page/stopwatch.ts';

/** H.264 is asked for by name, since a plain `video/mp4` may hold VP9, which phones won't play. */
const SILENT_MP4 = 'video/mp4;codecs=avc1';
const TYPES = ['video/mp4;codecs=avc1,mp4a.40.2', SILENT_MP4, 'video/webm'];
const FRAMES_PER_SECOND = 30;
/** Together they make 12.5 MB of a 47 s clip, which leaves an encoder room to overshoot and still be under 16 MB. */
const VIDEO_BITS_PER_SECOND = 2_000_000;
const AUDIO_BITS_PER_SECOND = 128_000;

export function canRecord(): boolean {
  return !!globalThis.MediaRecorder && TYPES.some((type) => MediaRecorder.isTypeSupported(type));
}

export class Recorder {
  /** Resolves once it has stopped; to undefined if nothing was recorded. */
  readonly file: Promise<Blob | undefined>;
  readonly #recorder?: MediaRecorder;
  readonly #tracks: MediaStreamTrack[];
  readonly #stopwatch = new Stopwatch();

  /** Starts at once. Throws where the browser can't record. It stops the `sound` tracks when it ends, or throws. */
  constructor(canvas: HTMLCanvasElement, sound: MediaStreamTrack[]) {
    this.#tracks = [...sound];
    try {
      const mimeType = TYPES.slice(sound.length ? 0 : 1).find((type) => MediaRecorder.isTypeSupported(type));
      if (!mimeType) throw Error();
      const picture = canvas.captureStream(FRAMES_PER_SECOND).getTracks();
      this.#tracks = [...picture, ...sound];
      // Given sound but no AAC encoder, Chrome would put Opus in the MP4, which chat apps don't take.
      const recorder = (this.#recorder = new MediaRecorder(
        new MediaStream(mimeType === SILENT_MP4 ? picture : this.#tracks),
        { mimeType, videoBitsPerSecond: VIDEO_BITS_PER_SECOND, audioBitsPerSecond: AUDIO_BITS_PER_SECOND },
      ));
      this.file = new Promise((resolve) => {
        recorder.ondataavailable = ({ data }) => {
          // The browser may have ended it, as when an encoder fails.
          this.stop();
          resolve(data.size ? withDuration(data, mimeType, this.#stopwatch.ms) : undefined);
        };
      });
      // With no timeslice the browser writes the file whole, with its duration.
      recorder.start();
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  setPaused(paused: boolean): void {
    this.#stopwatch.setPaused(paused);
    if (this.#recorder?.state !== 'inactive') this.#recorder?.[paused ? 'pause' : 'resume']();
  }

  stop(): void {
    this.#stopwatch.setPaused(true);
    if (this.#recorder?.state !== 'inactive') this.#recorder?.stop();
    for (const track of this.#tracks.splice(0)) track.stop();
  }
}
