// Paints the score card.
import type { Look } from '../picture/palette.ts';
import { createCanvas } from '../picture/stage.ts';

const CARD_WIDTH = 1080;
const CARD_HEIGHT = 1350;

export interface CardContent {
  scenery?: HTMLCanvasElement;
  hero?: HTMLCanvasElement;
  heading: string;
  subheading: string;
  medal: string;
  title: string;
  score: string;
  stats: string;
}

export function paintCard(
  { backdrop, text, accent, onAccent, surface, font, document }: Look,
  content: CardContent,
): HTMLCanvasElement {
  const pen = createCanvas(document, CARD_WIDTH, CARD_HEIGHT);
  const band = (colour: string, top: number): void => {
    pen.fillStyle = colour;
    pen.fillRect(-99, top, CARD_WIDTH * 2, CARD_HEIGHT * 2);
  };
  /** The words keep between `top` and `bottom`, whatever their font, accents and tails. */
  const write = (words: string, colour: string, size: number, top: number, bottom: number, maxWidth: number): void => {
    pen.font = `900 ${size}px ${font}`;
    const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent, width } = pen.measureText(words);
    // Long words are narrowed by at most a third, and beyond that made smaller.
    const scale = Math.min(1, (bottom - top) / (ascent + descent), (maxWidth * 1.5) / width);
    pen.fillStyle = colour;
    pen.font = `900 ${size * scale}px ${font}`;
    pen.fillText(words, 64, (top + bottom + (ascent - descent) * scale) / 2, maxWidth);
  };

  band(backdrop, 0);
  if (content.scenery) pen.drawImage(content.scenery, (CARD_WIDTH - content.scenery.width) / 2, 130);
  write(content.heading, text, 92, 52, 148, 950);
  write(content.subheading, text, 40, 158, 206, 600);

  if (content.medal) write(content.medal, text, 200, 716, 936, 260);

  // The score sits on a slanted band, with the hero standing in front of it.
  pen.setTransform(1, -0.06, 0, 1, 0, 0);
  band(accent, 950);
  write(content.title, onAccent, 68, 980, 1062, 560);
  write(content.score, surface, 200, 1084, 1264, 510);
  write(content.score, onAccent, 200, 1076, 1256, 510);
  write(content.stats, onAccent, 40, 1278, 1324, 560);
  pen.resetTransform();
  if (content.hero) pen.drawImage(content.hero, 560, 770);
  return pen.canvas;
}
