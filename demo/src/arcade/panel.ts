// The arcade's dialog, and what it puts in the game's slots. All of it is drawn afresh whenever anything changes.
import { html, nothing, render } from 'lit/html.js';
import type { AnyGame } from '../dom.ts';
import { followGamepads } from './gamepad.ts';
import { explain, say } from './words.ts';

export interface Page {
  title(): string;
  view(): unknown;
}

/** A thumb that taps more slowly than this has stopped drumming. */
const QUIET_MS = 600;

export class Panel {
  /** Why the last thing that was tried failed. */
  problem = '';
  /** Something that the player asked for is under way, and further presses are ignored. */
  isBusy = false;
  readonly #game: AnyGame;
  readonly #dialog = document.body.appendChild(document.createElement('dialog'));
  readonly #places = new Map<HTMLElement, () => unknown>();
  #page?: Page;
  #shieldedUntil = 0;

  constructor(game: AnyGame) {
    this.#game = game;
    this.#dialog.className = 'arcade';
    this.#dialog.setAttribute('aria-labelledby', 'arcade-title');
    new MutationObserver(this.draw).observe(document.documentElement, { attributeFilter: ['lang'] });
    game.addEventListener('og-phase', this.draw);
    for (const type of ['pointerdown', 'mousedown', 'click', 'keydown'])
      this.#dialog.addEventListener(type, this.#deflect, true);
  }

  /** Keeps a view on the page: first in one of the game's slots, or with none, over the game. */
  place(slot: string, view: () => unknown): void {
    const holder = Object.assign(document.createElement('div'), { slot, className: 'arcade-slot' });
    if (slot) this.#game.prepend(holder);
    else this.#game.after(holder);
    this.#places.set(holder, view);
    this.draw();
  }

  open(page: Page, problem = ''): void {
    [this.#page, this.problem] = [page, problem];
    this.draw();
    if (!this.#dialog.open) {
      this.#dialog.showModal();
      followGamepads(this.#dialog, () => this.close());
    }
    (this.#dialog.querySelector<HTMLElement>('[data-first]') ?? this.#dialog.querySelector('button'))?.focus();
  }

  /** For a page that the player didn't ask for. It takes no press until they have stopped making those meant for a round. */
  shield(): void {
    this.#shieldedUntil = Date.now() + QUIET_MS;
  }

  readonly #deflect = (event: Event): void => {
    if (Date.now() >= this.#shieldedUntil) return;
    event.preventDefault();
    event.stopPropagation();
    this.shield();
  };

  close(): void {
    if (!this.#dialog.open) return;
    this.#dialog.close();
    this.#game.focus();
  }

  /** Does what a press asks, and shows why if it fails. */
  async attempt(task: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, ''];
    this.draw();
    try {
      await task();
    } catch (problem) {
      this.problem = explain(problem);
    } finally {
      this.isBusy = false;
      this.draw();
    }
  }

  readonly draw = (): void => {
    for (const [holder, view] of this.#places) render(view() || nothing, holder);
    if (!this.#page) return;
    this.#dialog.setAttribute('aria-busy', `${this.isBusy}`);
    render(
      html`<header>
          <h2 id="arcade-title">${this.#page.title()}</h2>
          <button class="button" aria-label=${say('close')} @click=${() => this.close()}>${icon(Icon.Close)}</button>
        </header>
        <p class="problem" role="alert">${this.problem}</p>
        ${this.#page.view()}`,
      this.#dialog,
    );
  };
}

/** Strokes on a 24-unit grid. */
export const enum Icon {
  Close = 'M6 6l12 12M18 6L6 18',
  Cup = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  People = 'M9 5a3 3 0 1 0 .1 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 3 3 5',
  Watch = 'M8 5l11 7-11 7z',
  Race = 'M4 21V11a8 8 0 0 1 16 0v10l-4-3-4 3-4-3zM9 10v2M15 10v2',
}

export function icon(path: Icon): unknown {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** Handles a form's submission with its fields. */
export function submitted(then: (fields: Record<string, string>) => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    then(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>);
  };
}
