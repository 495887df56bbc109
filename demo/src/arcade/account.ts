// Who is playing: a guest's name, and the code that carries it to another device.
import { html } from 'lit/html.js';
import { ask, type Me, type Player, Refusal } from './api.ts';
import { type Page, type Panel, submitted } from './panel.ts';
import { say } from './words.ts';

const NAME_CHARACTERS = 24;

/** It dispatches `change` when it learns who the player is. */
export class Account extends EventTarget {
  player: Player | null = null;
  readonly #panel: Panel;
  #known: Promise<unknown>;

  constructor(panel: Panel) {
    super();
    this.#panel = panel;
    this.#known = this.#learn();
  }

  /** Runs `then` once there is a player, and first asks for a name if need be. Call it within `panel.attempt`. */
  async require(then: () => Promise<unknown>): Promise<unknown> {
    await this.#known;
    // Another tab may have picked one since.
    if (!this.player) this.#take(await ask<Me>('GET', 'me'));
    return this.player ? then() : this.#panel.open(this.#page(then));
  }

  /** The line at the foot of a page, which leads to the player's own and back. */
  link(back: () => unknown): unknown {
    const open = (): void => this.#panel.open(this.#page(async () => back()));
    return html`<button class="quiet" @click=${open}>
      ${this.player ? say('playingAs', `\u2068${this.player.name}\u2069`) : say('pickName')}
    </button>`;
  }

  #learn(): Promise<unknown> {
    return ask<Me>('GET', 'me').then(
      (me) => this.#take(me),
      () => {},
    );
  }

  #take({ player }: Me): void {
    this.player = player;
    this.dispatchEvent(new Event('change'));
    this.#panel.draw();
  }

  #page(then: () => Promise<unknown>): Page {
    const panel = this.#panel;
    let code = '';
    const send = (method: 'PUT' | 'POST', path: string) => (fields: object) =>
      panel.attempt(async () => {
        const me = await ask<Me>(method, path, fields).catch((problem: Refusal) => {
          throw problem.reason === 'bad-request' ? new Refusal('bad-name') : problem;
        });
        this.#take(me);
        await then();
      });
    const makeCode = (): unknown =>
      panel.attempt(async () => (code = (await ask<{ code: string }>('POST', 'me/codes')).code.toUpperCase()));
    const offer = (): unknown =>
      code
        ? html`<p>${say('typeCode')}</p>
            <output dir="ltr">${code.slice(0, 5)} ${code.slice(5)}</output>`
        : html`<button class="button" @click=${makeCode}>${say('makeCode')}</button>`;
    return {
      title: () => say('yourName'),
      view: () =>
        html`<p>${say('nameAbout')}</p>
          <form class="line" @submit=${submitted(send('PUT', 'me'))}>
            <input
              name="name"
              aria-label=${say('yourName')}
              value=${this.player?.name ?? ''}
              maxlength=${NAME_CHARACTERS}
              autocomplete="nickname"
              dir="auto"
              required
              data-first
            />
            <button class="button main">${say('ok')}</button>
          </form>
          <details>
            <summary>${say('otherDevice')}</summary>
            ${this.player && offer()}
            <form class="line" @submit=${submitted(send('POST', 'me/devices'))}>
              <input name="code" aria-label=${say('code')} placeholder=${say('code')} autocomplete="off" required />
              <button class="button">${say('useCode')}</button>
            </form>
          </details>`,
    };
  }
}
