// <og-games-place>: joins the game and the arcade's tag inside it to WordPress.
import type { OgArcade } from '../../../og-arcade/src/arcade.ts';
import type { Game } from '../../../og-arcade/src/game.ts';
import { fetchFile } from '../shared/fetch-file.ts';
import type { BrandFile } from '../shared/types.ts';
import { Account } from './account.ts';
import type { Config, Warning } from './config.ts';
import { followVisitor } from './turns.ts';
import { Visitor } from './visitor.ts';

export class Place extends HTMLElement {
  readonly #notice = Object.assign(document.createElement('p'), { className: 'og-games-notice' });
  #hasStarted = false;

  connectedCallback(): void {
    const game = this.querySelector<Game>('og-arcade > *');
    // An optimiser may have moved the script above the content.
    if (!game) return document.addEventListener('DOMContentLoaded', () => this.connectedCallback(), { once: true });
    if (this.#hasStarted) return;
    this.#hasStarted = true;

    const config = JSON.parse(this.getAttribute('config')!) as Config;
    const visitor = new Visitor(config);
    followVisitor(game.parentElement as OgArcade, visitor, config);
    this.addEventListener('og-error', (event) => this.#tellEditor((event as CustomEvent).detail.message));
    game.addEventListener('og-phase', () => this.#notice.classList.toggle('og-games-over', game.phase === 'result'));
    this.#meetLink(game);
    void this.#dress(game, config);
    void customElements.whenDefined(game.localName).then(() => {
      customElements.upgrade(game);
      new Account(game, visitor, config, (warning) => this.#tellPlayer(config, warning)).start();
    });
  }

  /** A game's links end in its tag's name, so that on a page with several they lead to the right one. */
  #meetLink(game: Game): void {
    const linked = /^#(og-[a-z-]+)/.exec(location.hash)?.[1];
    const target = linked && document.querySelector(`og-games-place ${linked}`);
    if (target === game) this.scrollIntoView({ block: 'center' });
    else if (target && new URLSearchParams(location.search).has('block')) game.setAttribute('challenge-url', 'none');
  }

  async #dress(game: Game, { media, words }: Config): Promise<void> {
    const giving = (Object.keys(media) as BrandFile[]).map(async (name) => {
      const file = await fetchFile(media[name]!);
      if (file) Object.assign(game, { [name]: file });
      else this.#tellEditor(words[name]);
    });
    await Promise.all(giving);
  }

  /** It goes under the game, so that the game doesn't move beneath a finger, and over a result, where all eyes are. */
  #tellPlayer({ words, signInUrl }: Config, warning?: Warning): void {
    if (!warning) return this.#notice.remove();
    if (this.#notice.isConnected && this.#notice.firstChild!.textContent === words[warning]) return;
    this.#notice.setAttribute('role', 'alert');
    this.#notice.textContent = words[warning];
    if (warning === 'signedOut')
      this.#notice.append(' ', Object.assign(document.createElement('a'), { href: signInUrl, text: words.signIn }));
    this.append(this.#notice);
  }

  /** A page has the list only for someone who can edit it. */
  #tellEditor(text: string): void {
    const problems = this.parentElement?.querySelector<HTMLElement>(':scope > .og-games-problems');
    if (!problems) return;
    problems.querySelector('ul')!.append(Object.assign(document.createElement('li'), { textContent: text }));
    problems.hidden = false;
  }
}
