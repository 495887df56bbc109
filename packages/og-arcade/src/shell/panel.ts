// The tag's dialog, which lies over the game and leaves the page in reach, and what the tag puts in the game's slots.
// All of it is drawn afresh whenever anything changes.
import { type CSSResult, html, type LitElement, nothing, render } from 'lit';
import { type Game, hear, slugOf } from '../game.ts';
import { followGamepads } from './gamepad.ts';
import { Icon, icon, type Page } from './parts.ts';
import type { Words } from './words.ts';

/** A thumb that taps more slowly than this has stopped drumming. */
const QUIET_MS = 600;
/** The second half of a double tap comes within this. */
const DOUBLE_MS = 500;
const SHARED_PROPERTIES = ['bg', 'surface', 'primary', 'accent', 'text', 'radius', 'font'];
const OWN_PROPERTIES = ['display-font', 'on-primary', 'on-accent', 'line'];

export class Panel {
  /** Why the last thing that was tried failed. */
  problem = '';
  /** Something that the player asked for is under way, and further presses are ignored. */
  isBusy = false;
  page?: Page;
  readonly #slots = new Map<ShadowRoot, () => unknown>();
  readonly #overlays: (() => unknown)[] = [];
  #shieldedUntil = 0;
  #openedMs = 0;
  /** The last press was the second half of one that opened the page, though a phone may not say so. */
  #isEcho = false;
  /** The dialog that gamepads work. It stays as one page gives way to another. */
  #followed?: HTMLElement;

  constructor(
    readonly element: LitElement,
    readonly game: Game,
    readonly words: Words,
    readonly signal: AbortSignal,
  ) {
    const observer = new MutationObserver(this.draw);
    observer.observe(document.documentElement, { attributeFilter: ['lang'] });
    observer.observe(game, { attributeFilter: ['locale', 'lang', 'theme', 'mode'] });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      for (const { host } of this.#slots.keys()) host.remove();
    });
    hear(game, 'og-phase', signal, this.draw);
    hear(game, 'og-state-change', signal, this.draw);
  }

  /** Keeps a view on show: first in one of the game's slots, or with none, over the game. */
  place(slot: string, view: () => unknown): void {
    if (slot) {
      const root = Object.assign(document.createElement('div'), { slot }).attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = (this.element.constructor as typeof LitElement).elementStyles.map(
        (styles) => (styles as CSSResult).styleSheet!,
      );
      this.game.prepend(root.host);
      this.#slots.set(root, view);
    } else {
      this.#overlays.push(view);
    }
    this.draw();
  }

  open(page: Page, problem = ''): void {
    const isNew = page !== this.page;
    const { activeElement, body } = document;
    // Someone who has gone on to another part of the page is left there.
    const takesFocus = activeElement === body || this.element.matches(':focus-within');
    [this.page, this.problem] = [page, problem];
    this.draw();
    if (!isNew) return;
    this.#openedMs = Date.now();
    void this.element.updateComplete.then(() => {
      const dialog = this.element.renderRoot.querySelector<HTMLElement>('[role=dialog]');
      if (!dialog) return;
      if (takesFocus) (dialog.querySelector<HTMLElement>('[data-first]') ?? dialog).focus({ preventScroll: true });
      dialog.scrollTop = 0;
      if (dialog !== this.#followed) followGamepads((this.#followed = dialog), () => this.close());
    });
  }

  /** For a page that the player didn't ask for. It takes no press until they have stopped making those meant for a round. */
  shield(): void {
    this.#shieldedUntil = Date.now() + QUIET_MS;
  }

  /** Resolves once the game can take focus again. */
  async close(): Promise<void> {
    if (!this.page) return;
    this.page = undefined;
    this.draw();
    await this.element.updateComplete;
    this.game.focus({ preventScroll: true });
  }

  /** Does what a press asks, and shows why if it fails. */
  async attempt(task: () => Promise<unknown>, explain = this.words.explain): Promise<void> {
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

  readonly draw = (): void => this.element.requestUpdate();

  /** Gives a view the game's language and colours, wherever on the page those were set. */
  themed(className: string, content: unknown, isOutside = true): unknown {
    const { game, words } = this;
    const own = OWN_PROPERTIES.map((name) => [`arcade-${name}`, `${slugOf(game)}-${name}`]);
    const names = [...SHARED_PROPERTIES.map((name) => [name, name]), ...own];
    const style = isOutside
      ? names.map(([ours, theirs]) => [ours, getComputedStyle(game).getPropertyValue(`--og-${theirs}`)])
      : own.map(([ours, theirs]) => [ours, `var(--og-${theirs})`]);
    return html`<div
      class="theme ${game.theme} ${className}"
      lang=${words.language}
      dir=${words.direction}
      .style=${style.map(([name, value]) => (value ? `--og-${name}:${value};` : '')).join('')}
    >
      ${content}
    </div>`;
  }

  /** Draws the slots, and gives what lies over the game. */
  view(): unknown {
    for (const [root, view] of this.#slots) {
      const content = view();
      root.host.toggleAttribute('hidden', !content);
      render(content ? this.themed('slotted', content, false) : nothing, root);
    }
    const overlays = this.#overlays.map((view) => view()).filter(Boolean);
    return [
      overlays.length ? this.themed('overlay', overlays) : nothing,
      this.page ? this.themed('', this.#dialog(this.page)) : nothing,
    ];
  }

  #dialog(page: Page): unknown {
    const deflect = { handleEvent: (event: UIEvent) => this.#deflect(event), capture: true };
    const close = (): unknown => this.close();
    return html`<div class="veil" @pointerdown=${deflect} @mousedown=${deflect} @click=${deflect} @keydown=${deflect}>
      <div class="outside" @click=${close}></div>
      <section part="modal" role="dialog" aria-labelledby="title" aria-busy=${this.isBusy} tabindex="-1">
        <header>
          <h2 id="title">${page.title()}</h2>
          <button part="button" aria-label=${this.game.message('close')} @click=${close}>${icon(Icon.Close)}</button>
        </header>
        <p class="problem" role="alert">${this.problem}</p>
        ${page.view()}
      </section>
    </div>`;
  }

  #deflect(event: UIEvent): void {
    const isSoon = Date.now() - this.#openedMs < DOUBLE_MS;
    if (event.type === 'pointerdown') this.#isEcho = isSoon && (event as PointerEvent).pointerType !== 'mouse';
    const isShielded = Date.now() < this.#shieldedUntil;
    if (isShielded || (event.detail && this.#isEcho) || (event.detail > 1 && isSoon)) {
      event.preventDefault();
      event.stopPropagation();
      if (isShielded) this.shield();
    } else if ((event as KeyboardEvent).key === 'Escape' && !(event as KeyboardEvent).isComposing) {
      // A dialog of the page's own, round the game, stays open.
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    }
  }
}
