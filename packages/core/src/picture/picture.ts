// Gets the wasm's drawing onto the page: sizes the canvas, picks the quality, and takes stills and portraits.
import { Subject, type Wasm } from '../../generated/bridge.ts';
import type { Gauges } from '../engine/readout.ts';
import type { Host } from '../host/host.ts';
import { windowOf } from '../page/window.ts';
import { paintAtlas } from './atlas.ts';
import { Pacer } from './pacer.ts';
import { Palette } from './palette.ts';
import { copyCanvas, Stage, type StageClient } from './stage.ts';

const MAX_PIXEL_RATIO = 1.65;
/** The pacer's steps: a share of full resolution, and the shadow map's size. Only the first two are antialiased. */
const STEPS = [
  [1, 768],
  [0.8, 768],
  [0.65, 512],
  [0.5, 512],
  [0.45, 0],
] as const;
/** The step of `quality="low"`. */
export const LOW_STEP = 2;
/** Within what every phone can draw to. */
const MAX_SIDE = 4096;
const THUMBNAIL_SIDE = 192;

/** What a game tells the picture. */
export interface Scenery {
  /** The tag is `og-<slug>`, the `gameId` `game-<slug>`, and the custom properties `--og-<slug>-…`. */
  slug: string;
  /** Each colour's custom property and default, in the order of the scene's swatches. */
  swatches: Record<string, string>;
  /** Other defaults for the round on show, in the same order and with gaps. Give the same array until they change. */
  recolour?(gauges: Gauges): (string | undefined)[] | undefined;
  /** Up to four words for the scenery. */
  signs?(sponsor?: string): string[];
}

export class Picture {
  readonly stage: Stage;
  readonly palette: Palette;
  readonly pacer = new Pacer(STEPS.length - 1);
  /** The home screen's portraits, as far as they have been drawn. */
  thumbnails: HTMLCanvasElement[] = [];
  thumbnailCount = 0;
  /** Each is called before every draw, to send what the context should have besides. */
  readonly dressers: ((wasm: Wasm, gl: unknown, subject: Subject, variant: number) => void)[] = [];
  /** Paints a sponsor's logo on a card or a clip, against the right of this box. Gives the width that it took. */
  stamp?: (pen: CanvasRenderingContext2D, right: number, top: number, width: number, height: number) => number;
  /** In CSS pixels. */
  width = 0;
  height = 0;

  readonly #scenery: Scenery;
  readonly #host: Host;
  /** The context that the wasm draws to, and the size of shadow map that it was made for. */
  #attached?: WebGL2RenderingContext;
  #shadows = 0;
  /** What the context's atlas was painted with, and the colours of the thumbnails. */
  #atlasColours?: string[];
  #atlasSponsor?: string;
  #thumbnailColours = '';
  /** What the game's `recolour` last gave. */
  #defaults?: (string | undefined)[];

  constructor(scenery: Scenery, host: Host, repaint: () => void, client: StageClient) {
    this.#scenery = scenery;
    this.#host = host;
    this.stage = new Stage(client);
    this.palette = new Palette(repaint);
    this.#useDefaults();
  }

  #useDefaults(): void {
    const { slug, swatches } = this.#scenery;
    this.palette.use(
      Object.entries(swatches).map(
        ([name, colour], at) => `var(--og-${slug}-${name},${this.#defaults?.[at] ?? colour})`,
      ),
    );
  }

  get #step(): number {
    const quality = this.#host.get('quality');
    return quality === 'auto' ? this.pacer.step : quality === 'low' ? LOW_STEP : 0;
  }

  /** Gives a canvas with a context, if one can be had: of this size, or else of the size that the game is drawn at. */
  acquire(width?: number, height?: number): HTMLCanvasElement | undefined {
    const step = this.#step;
    const [share, shadows] = STEPS[step]!;
    const ratio =
      Math.min(
        windowOf(this.stage.holder).devicePixelRatio,
        MAX_PIXEL_RATIO,
        MAX_SIDE / Math.max(this.width, this.height),
      ) * share;
    if (shadows !== this.#shadows) this.stage.release();
    this.#shadows = shadows;
    return this.stage.acquire(
      step < LOW_STEP,
      width ?? Math.ceil(this.width * ratio || 1),
      height ?? Math.ceil(this.height * ratio || 1),
    );
  }

  /** Hands the wasm a context that is new to it, which starts its shaders compiling. */
  attach(wasm: Wasm): void {
    const { gl } = this.stage;
    if (!gl || gl === this.#attached) return;
    // A colour that changes while the element is hidden or out of the page starts no transition.
    this.palette.forget();
    this.#atlasColours = undefined;
    wasm.attach((this.#attached = gl), this.#shadows);
  }

  /** Draws the game, and gives the canvas that it is on. */
  draw(wasm: Wasm): HTMLCanvasElement | undefined {
    const canvas = this.width && this.height ? this.#render(wasm, Subject.Game, 0) : undefined;
    if (canvas) this.stage.show(canvas);
    return canvas;
  }

  /** Draws the next missing thumbnail, if any, and says whether it did. The game must be drawn after it. */
  drawThumbnail(wasm: Wasm): boolean {
    // Drawing may find new colours, and start the list again.
    const { thumbnails } = this;
    const canvas =
      thumbnails.length < this.thumbnailCount &&
      this.#render(wasm, Subject.Portrait, thumbnails.length, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    return !!canvas && !!thumbnails.push(copyCanvas(canvas));
  }

  /** A picture of its own size. What the player sees is left as it was. */
  photograph(
    wasm: Wasm,
    subject: Subject,
    variant: number,
    width: number,
    height: number,
  ): HTMLCanvasElement | undefined {
    const wasLive = this.stage.live;
    const canvas = this.#render(wasm, subject, variant, width, height);
    const copy = canvas && copyCanvas(canvas);
    if (wasLive) this.draw(wasm);
    else this.stage.release();
    return copy;
  }

  /** Gives up the context, and leaves a still picture if there was a live one. */
  rest(wasm?: Wasm): void {
    const canvas = wasm && this.stage.live && this.draw(wasm);
    if (canvas) this.stage.show(copyCanvas(canvas));
    this.stage.release();
    this.#attached = undefined;
    wasm?.detach();
  }

  #render(
    wasm: Wasm,
    subject: Subject,
    variant: number,
    width?: number,
    height?: number,
  ): HTMLCanvasElement | undefined {
    const canvas = this.acquire(width, height);
    if (!canvas) return;
    this.attach(wasm);
    this.#paint(wasm);
    for (const dress of this.dressers) dress(wasm, this.#attached, subject, variant);
    wasm.draw(subject, variant, canvas.width, canvas.height);
    return canvas;
  }

  #paint(wasm: Wasm): void {
    if (this.#defaults !== (this.#defaults = this.#scenery.recolour?.(wasm.read()))) this.#useDefaults();
    const { colours } = this.palette;
    const sponsor = this.#host.get('sponsor');
    if (colours === this.#atlasColours && sponsor === this.#atlasSponsor) return;
    this.#atlasColours = colours;
    this.#atlasSponsor = sponsor;
    if (this.#thumbnailColours !== (this.#thumbnailColours = `${colours}`)) this.thumbnails = [];
    wasm.setAtlas(paintAtlas(colours, this.palette.look, this.#scenery.signs?.(sponsor) ?? []));
  }
}
