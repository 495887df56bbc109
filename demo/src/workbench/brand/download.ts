// The Download button.
import { type AnyGame, find } from '../../dom.ts';
import { say } from '../../language.ts';
import { create } from '../create.ts';
import type { Outline } from '../outline.ts';
import { zipFolder } from './folder.ts';

/** A browser may still be asking where to put the file. */
const KEPT_MS = 600_000;

export function offerDownload(game: AnyGame, slug: Outline['slug']): void {
  const [button, problem] = [find('#download'), find('#download-problem')];
  const label = (text: 'download' | 'packing'): unknown => (button.textContent = say((button.dataset.text = text)));

  button.addEventListener('click', async () => {
    if (button.dataset.text === 'packing') return;
    label('packing');
    problem.textContent = '';
    // Only letters and digits are safe in every system's file names.
    const name = [...(game.sponsor?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), slug].join('-');
    try {
      const href = URL.createObjectURL(await zipFolder(game, slug));
      create('a', { href, download: `${name}.zip` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    } catch {
      problem.textContent = say('notFetched');
    }
    label('download');
  });
}
