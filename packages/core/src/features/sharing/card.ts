// The score card: a picture of the round's end, to save or share.
import { Subject } from '../../../generated/bridge.ts';
import { type Feature, type Kit, Place } from '../../kit.ts';
import { createCanvas, toPng } from '../../picture/stage.ts';
import { dotted, keepsakeName, medalSign, resultTitle } from '../../round/phrases.ts';
import { fileButtons, outboxes } from './outbox.ts';

const CARD_WIDTH = 1080;
const CARD_HEIGHT = 1350;

/** It needs `sharing`. */
export const card: Feature = {
  join: (kit) => ({ views: { [Place.Share]: () => fileButtons(kit, 'card', (natively) => offer(kit, natively)) } }),
};

function offer(kit: Kit, natively: boolean): Promise<void> {
  const outbox = outboxes.get(kit)!;
  let canvas: HTMLCanvasElement;
  // A long press can save an image, but not a canvas. The canvas stands in where the page's policy forbids the image.
  const image = (): HTMLElement =>
    Object.assign(document.createElement('img'), {
      alt: kit.words.say('card'),
      onerror: () => outbox.tell('cardHint', canvas),
      src: outbox.address,
    });
  return outbox.offer(
    'card',
    natively,
    () => toPng((canvas = paint(kit))),
    () => outbox.tell('cardHint', image()),
  );
}

function paint(kit: Kit): HTMLCanvasElement {
  const { words, game } = kit;
  const { picture } = kit.projector;
  const { backdrop, text, accent, onAccent, surface, font, document } = picture.palette.look;
  const { round, score } = kit.result!;
  const scenery = picture.photograph(kit.lease.wasm!, Subject.Platform, 0, 1320, 860);
  const hero = picture.photograph(kit.lease.wasm!, Subject.Portrait, kit.face ?? kit.variant, 560, 560);
  const pen = createCanvas(document, CARD_WIDTH, CARD_HEIGHT);
  const band = (colour: string, top: number): void => {
    pen.fillStyle = colour;
    pen.fillRect(-99, top, CARD_WIDTH * 2, CARD_HEIGHT * 2);
  };
  /** The words keep between `top` and `bottom`, whatever their font, accents and tails. */
  const write = (line: string, colour: string, size: number, top: number, bottom: number, maxWidth: number): void => {
    pen.font = `900 ${size}px ${font}`;
    const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent, width } = pen.measureText(line);
    // Long words are narrowed by at most a third, and beyond that made smaller.
    const scale = Math.min(1, (bottom - top) / (ascent + descent), (maxWidth * 1.5) / width);
    pen.fillStyle = colour;
    pen.font = `900 ${size * scale}px ${font}`;
    pen.fillText(line, 64, (top + bottom + (ascent - descent) * scale) / 2, maxWidth);
  };

  band(backdrop, 0);
  if (scenery) pen.drawImage(scenery, (CARD_WIDTH - scenery.width) / 2, 130);
  write(words.shout(words.say('title')), text, 92, 52, 148, 950 - (picture.stamp?.(pen, 1016, 48, 340, 160) ?? 0));
  write(keepsakeName(kit), text, 40, 158, 206, 600);

  write(medalSign(kit), text, 200, 716, 936, 260);

  // The score sits on a slanted band, with the hero standing in front of it.
  pen.setTransform(1, -0.06, 0, 1, 0, 0);
  band(accent, 950);
  write(words.shout(resultTitle(kit)), onAccent, 68, 980, 1062, 560);
  write(words.number(score), surface, 200, 1084, 1264, 510);
  write(words.number(score), onAccent, 200, 1076, 1256, 510);
  write(dotted(...game.stats(round, words)), onAccent, 40, 1278, 1324, 560);
  pen.resetTransform();
  if (hero) pen.drawImage(hero, 560, 770);
  return pen.canvas;
}
