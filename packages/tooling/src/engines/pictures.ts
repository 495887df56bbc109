// Tells a drawn scene from a blank board, and one picture from another.
import { PNG } from 'pngjs';

/** A picture's middle has more colours than this only if a scene is drawn in it. */
export const SCENE_COLOURS = 700;

export function crop(picture: PNG, x: number, y: number, width: number, height: number): PNG {
  const part = new PNG({ width, height });
  PNG.bitblt(picture, part, x, y, width, height);
  return part;
}

/** The RGBA bytes of a picture's middle, which is where the scene is and the HUD isn't. */
export function middle(picture: PNG): Buffer {
  const [width, height] = [picture.width >> 1, picture.height >> 1];
  return crop(picture, width >> 1, height >> 1, width, height).data;
}

/** The same of the half in which a home screen has its hero, below its buttons. */
export function rightHalf(picture: PNG): Buffer {
  const [width, top] = [picture.width >> 1, picture.height >> 3];
  return crop(picture, width, top, width, picture.height - top).data;
}

/** At 5 bits a channel. */
export function colourCount(pixels: Buffer): number {
  const colours = new Set<number>();
  for (let at = 0; at < pixels.length; at += 4) colours.add(pixels.readUInt32BE(at) & 0xf8f8f800);
  return colours.size;
}

/** The mean difference of a colour channel, from 0 to 255. */
export function difference(first: Buffer, second: Buffer): number {
  const sum = first.reduce((sum, value, at) => (at % 4 < 3 ? sum + Math.abs(value - second[at]!) : sum), 0);
  return sum / (first.length * 0.75);
}
