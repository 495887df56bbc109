// Puts the chosen game on the page. Its script may be slow, since `npm start` builds it when it is first asked for.
import { find, findGame, type AnyGame } from '../dom.ts';
import { translate } from '../language.ts';
import { create } from './create.ts';

/** Resolves before the game's first event. If the script fails, the page says so and it never does. */
export async function loadGame(slug: string): Promise<AnyGame> {
  const [root, status] = [document.documentElement, find('#status')];
  root.style.setProperty(`--og-${slug}-display-font`, 'var(--display)');
  find('main')
    .insertBefore(document.createElement(`og-${slug}`), status)
    .toggleAttribute('data-game');

  const script = create('script', { src: `og-${slug}.full.js` });
  script.onload = script.onerror = () => {
    if (customElements.get(`og-${slug}`)) return;
    status.dataset.text = 'notLoaded';
    translate(root.lang);
  };
  document.head.append(script);

  const game = await findGame();
  status.remove();
  return game;
}
