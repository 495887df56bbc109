// A mascot's textures. A small file can hold a vast image, so each one's size is read before it is decoded.
import type { Glb } from './glb.ts';
import { command, refuse, type Work } from './work.ts';

export type Image = Uint8Array<ArrayBuffer>;

const MOST_PIXELS = 8192 ** 2;
/** One that is no larger is a palette or pixel art, whose colours mustn't run together. */
const FEW_PIXELS = 128 ** 2;

function pixelsOf(image: Image): number {
  const data = new DataView(image.buffer, image.byteOffset, image.length);
  const magic = data.getUint32(0);
  if (magic === 0x89504e47) return data.getUint32(16) * data.getUint32(20);
  if (magic >>> 16 === 0xffd8) {
    // A JPEG's size is in the first of its segments that starts a frame.
    let at = 2;
    for (let marker; (marker = data.getUint16(at)) >> 2 !== 0x3ff0;) {
      // A decoder would skip anything else, and might find another frame.
      if (marker < 0xffdb && marker !== 0xffc4) refuse();
      at += marker === 0xffff ? 1 : 2 + data.getUint16(at + 2);
    }
    return data.getUint16(at + 5) * data.getUint16(at + 7);
  }
  if (magic !== 0x52494646) refuse('a texture is no PNG, JPEG or WebP. Export it again with those');
  // WebP is extended, lossless or lossy. Each has its width and its height at its own bits.
  const [first, second, bits] =
    image[15] === 0x58 ? [192, 216, 24] : image[15] === 0x4c ? [168, 182, 14] : [208, 224, 14];
  const side = (bit: number): number => ((data.getUint32(bit >> 3, true) >>> (bit % 8)) % 2 ** bits) + +(first < 208);
  return side(first) * side(second);
}

export function* checkImages(glb: Glb, sources: number[]): Work<Image[]> {
  let total = 0;
  for (const source of sources) {
    yield;
    const pixels = pixelsOf(glb.image(source));
    if (pixels > MOST_PIXELS || (total += pixels) > 4 * MOST_PIXELS)
      refuse(`its textures are too large. Run: ${command('resize')} --width 1024 --height 1024`);
  }
  return sources.map(glb.image);
}

/** One at a time, and all to one size, which is smaller the more there are. */
export async function decodeSkins(images: Image[], isWanted: () => boolean): Promise<ImageBitmap[]> {
  const side = images.length > 16 ? 256 : images.length > 2 ? 512 : 1024;
  const skins = [];
  for (const image of images) {
    if (!isWanted()) break;
    const resizeQuality = pixelsOf(image) > FEW_PIXELS ? 'medium' : 'pixelated';
    const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none', resizeQuality } as const;
    skins.push(await createImageBitmap(new Blob([image]), { ...options, resizeWidth: side, resizeHeight: side }));
  }
  return skins;
}
