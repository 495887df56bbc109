// Runs a game in the preview's frame, and keeps it like the author's choices. It saves nothing, and uses no arcade.
import { fetchFile } from '../shared/fetch-file.ts';
import type { BrandFile } from '../shared/types.ts';
import type { Listed } from './choices.ts';
import type { Embed } from './embed.ts';
import { __ } from './wordpress.ts';

const FILES: BrandFile[] = ['logo', 'mascot'];

/** It is told what is wrong with a file, and with no text that nothing is any longer. */
type Complain = (file: BrandFile | 'game', text?: string) => void;

export class Stage {
  readonly #element: HTMLElement;
  readonly #complain: Complain;
  readonly #shown: Partial<Record<BrandFile, string>> = {};
  #attributes: string[] = [];

  constructor(page: Document, game: Listed, complain: Complain) {
    this.#complain = complain;
    this.#element = page.createElement(`og-${game.slug}`);
    this.#element.setAttribute('challenge-url', 'none');
    this.#element.addEventListener('og-error', (event) => {
      const { message } = (event as CustomEvent<{ message: string }>).detail;
      const file = FILES.find((name) => message.startsWith(name));
      // The game's cure for a file may be a command to run.
      const advice = __('Choose another file, or pass this on to whoever made it:', 'og-games');
      complain(file ?? 'game', file ? `${advice} ${message}` : message);
    });
    page.documentElement.lang = document.documentElement.lang;
    page.body.style.margin = '0';
    page.body.append(this.#element, Object.assign(page.createElement('script'), { src: game.script }));
  }

  show({ attributes, colours, media }: Embed): void {
    const element = this.#element;
    for (const name of this.#attributes) if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    this.#attributes = Object.keys(attributes);

    element.style.cssText = 'height: 100vh';
    for (const [name, colour] of Object.entries(colours)) element.style.setProperty(name, colour);

    for (const name of FILES) void this.#dress(name, media[name]);
  }

  async #dress(name: BrandFile, addresses: string[] = []): Promise<void> {
    const [address] = addresses;
    if (this.#shown[name] === address) return;
    this.#shown[name] = address;
    const file = await fetchFile(addresses);
    if (this.#shown[name] !== address) return;
    this.#complain(name, address && !file ? __('This file can’t be fetched. Upload it again.', 'og-games') : undefined);
    Object.assign(this.#element, { [name]: file });
  }
}
