// Records a canvas as a video file.

/** H.264 is asked for by name, since a plain `video/mp4` may hold VP9, which phones won't play. */
const TYPES = ['video/mp4;codecs=avc1,mp4a.40.2', 'video/mp4;codecs=avc1', 'video/webm'];
const FRAMES_PER_SECOND = 30;

export class Recorder {
  /** Resolves once it has stopped; to undefined if nothing was recorded. */
  readonly file: Promise<Blob | undefined>;
  readonly #recorder: MediaRecorder;

  /** Starts at once. Throws where the browser can't record. */
  constructor(canvas: HTMLCanvasElement, sound: MediaStreamTrack[]) {
    const mimeType = TYPES.slice(sound.length ? 0 : 1).find((type) => MediaRecorder.isTypeSupported(type));
    if (!mimeType) throw Error();
    const tracks = [...canvas.captureStream(FRAMES_PER_SECOND).getTracks(), ...sound];
    const recorder = (this.#recorder = new MediaRecorder(new MediaStream(tracks), { mimeType }));
    this.file = new Promise((resolve) => {
      // Sharing refuses a type that names its codecs.
      recorder.ondataavailable = ({ data }) =>
        resolve(data.size ? data.slice(0, data.size, mimeType.split(';')[0]) : undefined);
    });
    // With no timeslice the browser writes the file whole, with its duration.
    recorder.start();
  }

  setPaused(paused: boolean): void {
    if (this.#recorder.state !== 'inactive') this.#recorder[paused ? 'pause' : 'resume']();
  }

  stop(): void {
    if (this.#recorder.state !== 'inactive') this.#recorder.stop();
    for (const track of this.#recorder.stream.getTracks()) track.stop();
  }
}
