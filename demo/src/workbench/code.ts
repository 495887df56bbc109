// The panel that shows the snippet, and its Copy button.
import { find, type AnyGame } from '../dom.ts';
import { translate } from '../language.ts';
import { snippetOf } from './snippet.ts';

/** Gives a function that brings the panel up to date. */
export function offerCode(game: AnyGame): () => void {
  const code = find('#snippet');
  const button = find('#copy');
  const say = (text: 'copy' | 'copied' | 'selected'): void => {
    button.dataset.text = text;
    translate(game.locale);
  };

  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(snippetOf(game));
      say('copied');
    } catch {
      // A page on plain HTTP has no clipboard, and a frame may be refused it. The browser's own Copy still works.
      getSelection()?.selectAllChildren(code);
      say('selected');
    }
  });
  return () => {
    const snippet = snippetOf(game);
    if (snippet === code.textContent) return;
    code.textContent = snippet;
    say('copy');
  };
}
