// Lays screenshots out side by side in one PNG.
import { PNG } from 'pngjs';

const GAP = 6;

export function contactSheet(pictures: Buffer[], columns: number): Buffer {
  const images = pictures.map((picture) => PNG.sync.read(picture));
  const width = Math.max(...images.map((image) => image.width)) + GAP;
  const height = Math.max(...images.map((image) => image.height)) + GAP;
  const sheet = new PNG({ width: width * columns - GAP, height: height * Math.ceil(images.length / columns) - GAP });
  sheet.data.fill(255);
  images.forEach((image, index) => {
    PNG.bitblt(
      image,
      sheet,
      0,
      0,
      image.width,
      image.height,
      (index % columns) * width,
      Math.floor(index / columns) * height,
    );
  });
  return PNG.sync.write(sheet);
}
