// Paints the renderer's one texture, laid out as `decal.rs` describes. It is painted here because only the page has
// fonts. Red is a letter, and green is the letter with its border: masks, which the shader colours.
import type { Look } from './palette.ts';
import { createCanvas } from './stage.ts';

const GLYPHS = '0123456789+×';
const WIDTH = 512;
const ROW = 64;

export function paintAtlas(colours: string[], { font, document }: Look, signs: string[]): HTMLCanvasElement {
  const pen = createCanvas(document, WIDTH, ROW * 4, true);
  pen.fillRect(0, 0, WIDTH, ROW * 4);
  colours.forEach((colour, swatch) => {
    pen.fillStyle = colour;
    pen.fillRect(swatch, 0, 1, 1);
  });

  pen.font = `900 60px ${font}`;
  pen.textAlign = 'center';
  pen.fillStyle = '#ff0';
  pen.strokeStyle = '#0f0';
  pen.lineJoin = 'round';
  pen.lineWidth = 10;
  [...GLYPHS].forEach((glyph, index) => {
    for (const paint of ['strokeText', 'fillText'] as const)
      pen[paint](glyph, ((index + 0.5) * WIDTH) / GLYPHS.length, ROW * 3 + 53, 30);
  });
  signs.forEach((word, index) => {
    // Stretched toward the width of its sign, or squeezed into it.
    pen.setTransform(1.3, 0, 0, 1, ((index % 2) + 0.5) * (WIDTH / 2), ROW * (1 + (index >> 1)) + 53);
    pen.fillText(word, 0, 0, 184);
  });
  return pen.canvas;
}
