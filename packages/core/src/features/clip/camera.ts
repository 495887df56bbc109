// Films a round: copies each frame, with the score over it, to a canvas of a fixed size that is being recorded.
import type { Look } from '../../picture/palette.ts';
import type { Picture } from '../../picture/picture.ts';
import { createCanvas } from '../../picture/stage.ts';
import { Recorder } from './recorder.ts';

export class Camera {
  readonly recorder: Recorder;
  readonly #pen: CanvasRenderingContext2D;
  readonly #look: Look;
  /** What the score is sized by, and the least time between frames. */
  readonly #scale: number;
  readonly #frameMs: number;
  #sinceFrameMs = Infinity;

  /** A `cheap` clip has half the size and a third of the frames. Throws where the browser can't record. */
  constructor(aspect: number, cheap: boolean, look: Look, sound: MediaStreamTrack[]) {
    // Landscape, square or portrait.
    const [width, height] = aspect > 1.2 ? [960, 544] : aspect < 0.8 ? [544, 960] : [720, 720];
    [this.#scale, this.#frameMs] = cheap ? [0.5, 90] : [1, 30];
    this.#pen = createCanvas(look.document, width * this.#scale, height * this.#scale);
    this.#look = look;
    this.recorder = new Recorder(this.#pen.canvas, sound);
  }

  /** Width over height. */
  get aspect(): number {
    return this.#pen.canvas.width / this.#pen.canvas.height;
  }

  /** Call for each of the game's frames. Says whether the clip wants this one. */
  isDue(ms: number): boolean {
    return (this.#sinceFrameMs += ms) >= this.#frameMs;
  }

  /** Call in the task that drew `source`. */
  addFrame(source: HTMLCanvasElement, score: string, caption: string, stamp: Picture['stamp']): void {
    this.#sinceFrameMs = 0;
    const pen = this.#pen;
    const { width, height } = pen.canvas;
    const { backdrop, text, font } = this.#look;
    const scale = Math.max(width / source.width, height / source.height);
    pen.fillStyle = pen.strokeStyle = backdrop;
    pen.fillRect(0, 0, width, height);
    pen.drawImage(
      source,
      (width - source.width * scale) / 2,
      (height - source.height * scale) / 2,
      source.width * scale,
      source.height * scale,
    );
    const room = width - 48 - (stamp?.(pen, width - 24, 24 * this.#scale, 170 * this.#scale, 92 * this.#scale) ?? 0);
    pen.fillStyle = text;
    pen.lineWidth = 8 * this.#scale;
    pen.lineJoin = 'round';
    for (const [words, size, baseline] of [
      [score, 64, 76],
      [caption, 26, 112],
    ] as const) {
      pen.font = `900 ${size * this.#scale}px ${font}`;
      pen.strokeText(words, 24, baseline * this.#scale, room);
      pen.fillText(words, 24, baseline * this.#scale, room);
    }
  }
}
