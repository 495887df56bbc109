// Holds a WebGL2 context only while it is needed, and shows a still picture in between. Browsers allow a page 8 to 16
// contexts and evict the oldest, which might be the host's own, so all the games on a page share a small allowance.
import { listen } from '../page/window.ts';

const MAX_CONTEXTS = 3;
/** Each game is a script of its own, and none may make a global. So they meet by an event, which holders answer. */
const ROLL_CALL = 'og:contexts';

/** A way to evict each holder of a context, oldest first. */
function holders(): (() => void)[] {
  const detail: (() => void)[] = [];
  globalThis.dispatchEvent(new CustomEvent(ROLL_CALL, { detail }));
  return detail;
}

/** A context could be had without taking another game's. */
export function hasSpareContext(): boolean {
  return holders().length < MAX_CONTEXTS;
}

export interface StageClient {
  /** Another game needs a context: release this one, unless it is in play. */
  evict(): void;
  /** The browser took the context away. The stage has already let go of it. */
  lost(): void;
}

/** A canvas that is painted just once is quicker `inMemory`, where the browser has no shaders to compile for it. */
export function createCanvas(
  document: Document,
  width: number,
  height: number,
  inMemory?: boolean,
): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: inMemory,
  })!;
}

/** A WebGL canvas can be copied only in the task that drew it. */
export function copyCanvas(source: HTMLCanvasElement): HTMLCanvasElement {
  const copy = createCanvas(source.ownerDocument, source.width, source.height);
  copy.drawImage(source, 0, 0);
  return copy.canvas;
}

export class Stage {
  /** Holds the live canvas, or the still one. */
  readonly holder = document.createElement('div');
  gl?: WebGL2RenderingContext | null;
  readonly #client: StageClient;
  /** The context's canvas, and the one in the holder. */
  #canvas?: HTMLCanvasElement;
  #shown?: HTMLCanvasElement;
  #leaveRoll?: () => void;

  /** Some game on the page has had a context, so others needn't make one just to find out. */
  static works = false;

  constructor(client: StageClient) {
    this.#client = client;
  }

  /** The context's own canvas is on show. */
  get live(): boolean {
    return !!this.gl && this.#shown === this.#canvas;
  }

  /** Gives the context's canvas at this size. With no context it makes a new one, as a released one can't be reused. */
  acquire(antialias: boolean, width: number, height: number): HTMLCanvasElement | undefined {
    const canvas = (this.#canvas ??= this.holder.ownerDocument.createElement('canvas'));
    // Each change makes a context allocate its buffers again, so a new canvas is sized first.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    if (this.gl) return canvas;
    for (const evict of holders()) if (!hasSpareContext()) evict();
    const gl = (this.gl = canvas.getContext('webgl2', { antialias, stencil: true }));
    if (!gl) return (this.#canvas = undefined);
    this.#leaveRoll = listen(window, ROLL_CALL, ({ detail }: CustomEvent) => detail.push(this.#client.evict));
    Stage.works = true;
    canvas.addEventListener('webglcontextlost', () => {
      if (this.gl !== gl) return;
      this.release();
      this.#client.lost();
    });
    // Should the browser bring a lost context back, the game has moved on from it.
    canvas.addEventListener('webglcontextrestored', () => discard(gl));
    return canvas;
  }

  show(canvas: HTMLCanvasElement): void {
    if (canvas !== this.#shown) this.holder.replaceChildren((this.#shown = canvas));
  }

  release(): void {
    const { gl } = this;
    this.gl = this.#canvas = undefined;
    this.#leaveRoll?.();
    discard(gl);
  }
}

function discard(gl?: WebGL2RenderingContext | null): void {
  (gl?.canvas as HTMLCanvasElement | undefined)?.remove();
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(Error('no picture')))),
  );
}
