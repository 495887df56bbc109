// The logo's thumbnail, and the buttons that take its colours and undo that.
import { type AnyGame, find } from '../../dom.ts';
import { create } from '../create.ts';
import type { Values } from '../presets.ts';
import type { Dress } from '../themes.ts';
import { filesOf } from './files.ts';
import { themeFrom } from './theme.ts';

/** The side of the square that the logo is sampled in. */
const SIDE = 128;

function pixelsOf(image: HTMLImageElement): Uint8ClampedArray {
  const pen = create('canvas', { width: SIDE, height: SIDE }).getContext('2d')!;
  // Smoothing would make colours that the logo hasn't.
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, 0, 0, SIDE, SIDE);
  return pen.getImageData(0, 0, SIDE, SIDE).data;
}

/** Gives a function that brings them up to date. */
export function offerLogoColours(game: AnyGame, dress: Dress): () => void {
  const [take, undo] = [find('#take-colours'), find('#undo-colours')];
  /** What each taking replaced. */
  const replaced: Values[] = [];
  let file: File | undefined;
  let image: HTMLImageElement | undefined;

  function show(): void {
    const { logo } = filesOf(game);
    if (logo !== file) {
      if (image) URL.revokeObjectURL(image.src);
      file = logo;
      image = logo && create('img', { alt: '', src: URL.createObjectURL(logo) });
      find('#thumbnail').replaceChildren(image ?? '');
    }
    take.hidden = !logo;
    undo.hidden = !replaced.length;
    find('#colours').hidden = !logo && !replaced.length;
  }

  take.addEventListener('click', async () => {
    const source = image!;
    // If it is broken, the game says so.
    const isWhole = await source.decode().then(
      () => true,
      () => false,
    );
    if (source !== image || !isWhole) return;
    const theme = themeFrom(pixelsOf(source), game.theme === 'dark');
    const before = dress(theme);
    if (Object.entries(before).some(([name, value]) => value !== theme[name])) replaced.push(before);
    show();
  });
  undo.addEventListener('click', () => {
    dress(replaced.pop()!);
    if (undo.hidden) (take.hidden ? find('#choose') : take).focus();
  });
  return show;
}
