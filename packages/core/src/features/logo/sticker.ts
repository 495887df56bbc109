// Takes a logo as it comes, trims it, and puts it on a plate that it can be read against.
import type { LogoSource } from '../../contract/types.ts';
import { kindOf } from '../../page/window.ts';
import { createCanvas } from '../../picture/stage.ts';

type Drawable = Exclude<LogoSource, Blob | SVGSVGElement>;

/** The sticker has about this many pixels, and a side at most this long. */
const AREA = 200_000;
const LONGEST = 1024;
/** A logo no larger than this is pixel art, which is kept sharp. */
const TINY = 48;
/** The rim round the logo, as a share of its size. */
const RIM = 0.03;
/** White, dark, and a grey for what has both. */
const PLATES = [
  [255, 255, 255],
  [35, 42, 52],
  [140, 148, 156],
];

export interface Sticker {
  /** The logo on its plate. */
  canvas: HTMLCanvasElement;
  plate: number[];
  /** For each pixel, whether it is the logo's own, and not its ground. */
  inked: Uint8Array;
  /** Its ground was white, so white that it surrounds may be its own. */
  isOnWhite: boolean;
  /** In pixels. The canvas has room for it all round. */
  rim: number;
}

/** Gives undefined for an image that has no source yet, or is still loading. */
export async function decode(source: LogoSource): Promise<Drawable | undefined> {
  const kind = kindOf(source);
  if (kind === 'HTMLImageElement') {
    const image = source as HTMLImageElement;
    // It isn't on show, so a lazy one would wait for ever.
    if (image.loading === 'lazy') image.loading = 'eager';
    if (!image.complete || !(image.src || image.srcset)) return;
    // One that is broken fails when it is drawn.
    return image.decode().then(
      () => image,
      () => image,
    );
  }
  if (kind === 'SVGSVGElement') return fromSvg(new XMLSerializer().serializeToString(source as Node));
  if (!/Blob|File/.test(kind)) return source as Drawable;
  return createImageBitmap(source as Blob).catch(async () => fromSvg(await (source as Blob).text()));
}

async function fromSvg(text: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  return image;
}

export function lift(image: Drawable, document: Document): Sticker {
  const { naturalWidth = image.width, naturalHeight = image.height } = image as HTMLImageElement;
  // An SVG that has only a viewBox may have no size. It keeps its shape in any box.
  const [wide, high] = [naturalWidth || 300, naturalHeight || 300];
  const paint = (width: number, height: number, x: number, y: number, scale: number): CanvasRenderingContext2D => {
    const pen = createCanvas(document, width, height, true);
    pen.imageSmoothingQuality = 'high';
    pen.imageSmoothingEnabled = Math.max(wide, high) > TINY;
    pen.drawImage(image, x, y, wide * scale, high * scale);
    return pen;
  };

  // A first look finds its ground and its margins.
  const first = 400 / Math.max(wide, high);
  const [across, down] = [Math.floor(wide * first) || 1, Math.floor(high * first) || 1];
  let { data } = paint(across, down, 0, 0, first).getImageData(0, 0, across, down);
  const isWhite = (at: number): boolean => Math.min(data[at * 4]!, data[at * 4 + 1]!, data[at * 4 + 2]!) > 228;
  const corners = [0, across - 1, across * (down - 1), across * down - 1];
  const isOnWhite = corners.filter(isWhite).length > 2 && data.every((byte, at) => at % 4 < 3 || byte > 99);
  const isInk = (at: number): boolean => data[at * 4 + 3]! > 60 && !(isOnWhite && isWhite(at));
  let [left, top, right, bottom] = [across, down, 0, 0];
  for (let at = 0; at < across * down; at++) {
    if (!isInk(at)) continue;
    left = Math.min(left, at % across);
    right = Math.max(right, (at % across) + 1);
    bottom = Math.floor(at / across) + 1;
    top = Math.min(top, bottom - 1);
  }
  if (!right) throw Error('it is blank. Give it some colour, or a white logo a clear ground');

  const [trimWide, trimHigh] = [right - left, bottom - top];
  const zoom = Math.min(Math.sqrt(AREA / trimWide / trimHigh), LONGEST / Math.max(trimWide, trimHigh));
  const rim = RIM * zoom * Math.sqrt(trimWide * trimHigh) + 2;
  const margin = Math.ceil(rim * 1.3) + 2;
  const [width, height] = [Math.ceil(trimWide * zoom) + 2 * margin, Math.ceil(trimHigh * zoom) + 2 * margin];
  const pen = paint(width, height, margin - left * zoom, margin - top * zoom, first * zoom);
  ({ data } = pen.getImageData(0, 0, width, height));
  const inked = new Uint8Array(width * height).map((_, at) => +isInk(at));

  // The plate is the one against which least of the outline is lost.
  const lost = [0, 0, 0];
  inked.forEach((isOwn, at) => {
    if (!isOwn || (inked[at - 2] && inked[at + 2] && inked[at - 2 * width] && inked[at + 2 * width])) return;
    const light = data[at * 4]! * 0.25 + data[at * 4 + 1]! * 0.65 + data[at * 4 + 2]! * 0.1;
    lost[0]! += +(light > 195);
    lost[1]! += +(light < 90) + 0.02;
    lost[2]! += +(light > 100 && light < 190) + 0.08;
  });
  const plate = PLATES[isOnWhite ? 0 : lost.indexOf(Math.min(...lost))]!;
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = `rgb(${plate})`;
  pen.fillRect(0, 0, width, height);
  return { canvas: pen.canvas, plate, inked, isOnWhite, rim };
}
