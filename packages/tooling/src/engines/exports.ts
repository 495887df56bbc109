// Saves the card and the clip from the result screen.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import type { ExportKind } from '../../../core/src/contract/types.ts';
import { SCENE_COLOURS, colourCount, middle } from './pictures.ts';
import type { Visitor } from './visitor.ts';
import { waitFor } from './webdriver.ts';

/** Runs in the page. Gives the file of an `og-export` as a data URL, once there is one. */
function readExport(kind: ExportKind): Promise<string> | undefined {
  const event = probe.events.find(({ type, detail }) => type === 'og-export' && detail.kind === kind);
  if (!event) return;
  const reader = new FileReader();
  reader.readAsDataURL(event.detail.blob as Blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

interface Saved {
  bytes: Buffer;
  extension: string;
}

async function save(visitor: Visitor, kind: ExportKind): Promise<Saved> {
  await visitor.click(kind);
  const url = await waitFor(`the ${kind}`, () => visitor.browser.evaluate(readExport, kind));
  const [, extension, base64] = /^data:\w+\/(\w+);base64,(.*)/.exec(url)!;
  return { bytes: Buffer.from(base64!, 'base64'), extension: extension! };
}

/** Gives the card's PNG. */
export async function saveCard(visitor: Visitor): Promise<Buffer> {
  await visitor.browser.evaluate(() => void (probe.drawing = true));
  const { bytes } = await save(visitor, 'card');
  const card = PNG.sync.read(bytes);
  assert.deepEqual([card.width, card.height], [1080, 1350]);
  const colours = colourCount(middle(card));
  assert.ok(colours > SCENE_COLOURS, `The card has no scene: ${colours} colours`);
  return bytes;
}

/** Runs in the page, and films a plain canvas. A recorder may claim a format and still write nothing. */
async function canRecord(): Promise<boolean> {
  const mimeType = ['video/mp4', 'video/webm'].find((type) => window.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) return false;
  const pen = document.createElement('canvas').getContext('2d')!;
  const recorder = new MediaRecorder(pen.canvas.captureStream(), { mimeType });
  const film = new Promise<Blob>((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  for (let frame = 0; frame < 20; frame++) {
    pen.fillRect(frame * 10, 0, 10, 100);
    await probe.settle();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  recorder.stop();
  return (await film).size > 0;
}

/** Gives the clip's file, or undefined if this browser has no working recorder. */
export async function saveClip(visitor: Visitor): Promise<Saved | undefined> {
  const hasButton = async (): Promise<boolean> => (await visitor.texts('clip')).length > 0;
  if (!(await visitor.browser.evaluate(canRecord))) {
    assert.ok(!(await hasButton()), 'There is a Clip button but no working recorder');
    return;
  }
  await waitFor('the Clip button', hasButton);
  return save(visitor, 'clip');
}
