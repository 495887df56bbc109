// Paints the score card.
import { createCanvas } from 'og-core';
import type { Look } from './palette.ts';

const CARD_WIDTH = 1080;
const CARD_HEIGHT = 1350;

export interface CardContent {
  city?: HTMLCanvasElement;
  monster?: HTMLCanvasElement;
  game: string;
  block: string;
  title: string;
  score: string;
  stats: string;
}

export function paintCard(
  { backdrop, text, accent, onPrimary, surface, font }: Look,
  content: CardContent,
): HTMLCanvasElement {
  const pen = createCanvas(CARD_WIDTH, CARD_HEIGHT);
  const band = (colour: string, top: number): void => {
    pen.fillStyle = colour;
    pen.fillRect(-99, top, CARD_WIDTH * 2, CARD_HEIGHT * 2);
  };
  const write = (words: string, colour: string, size: number, baseline: number, maxWidth: number): void => {
    pen.fillStyle = colour;
    pen.font = `900 ${size}px ${font}`;
    pen.fillText(words, 64, baseline, maxWidth);
  };

  band(backdrop, 0);
  if (content.city) pen.drawImage(content.city, (CARD_WIDTH - content.city.width) / 2, 130);
  write(content.game, text, 92, 136, 950);
  write(content.block, text, 40, 196, 600);

  // The score sits on a slanted band, with the monster standing in front of it.
  pen.setTransform(1, -0.06, 0, 1, 0, 0);
  band(accent, 950);
  write(content.title, onPrimary, 68, 1050, 560);
  write(content.score, surface, 200, 1238, 510);
  write(content.score, onPrimary, 200, 1230, 510);
  write(content.stats, onPrimary, 40, 1312, 560);
  pen.resetTransform();
  if (content.monster) pen.drawImage(content.monster, 560, 770);
  return pen.canvas;
}
