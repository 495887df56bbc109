// The small pieces that screens are made of.
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { repeat } from 'lit/directives/repeat.js';
import { addressOf, withQuery } from '../line/api.ts';
import type { Named } from '../line/types.ts';
import { type Icon, icon } from './icons.ts';
import type { View } from './redraw.ts';
import { figure, language, say } from './words.ts';

interface Look {
  icon?: Icon;
  tone?: 'primary' | 'danger' | 'quiet';
  /** Tells it from the same button in another row, for those who hear it alone. */
  about?: string;
}

const nameOf = (label: string, { about }: Look): View => ifDefined(about && `${label}: ${about}`);

/** A button does nothing more until what it began is over. */
export function once(press: () => unknown): (event: Event) => Promise<void> {
  return async ({ currentTarget }) => {
    const pressed = currentTarget as HTMLElement;
    if (pressed.hasAttribute('aria-disabled')) return;
    // Safari doesn't do this itself, and the focus is how the page knows where to come back to.
    pressed.focus();
    pressed.setAttribute('aria-disabled', 'true');
    try {
      await press();
    } finally {
      pressed.removeAttribute('aria-disabled');
    }
  };
}

export const button = (label: string, press: () => unknown, look: Look = {}): View =>
  html`<button type="button" class="button ${look.tone}" aria-label=${nameOf(label, look)} @click=${once(press)}>
    ${look.icon && icon(look.icon)}${label}
  </button>`;

export const link = (label: string, href: string, look: Look = {}): View =>
  html`<a class="button ${look.tone}" href=${href} aria-label=${nameOf(label, look)}
    >${look.icon && icon(look.icon)}${label}</a
  >`;

/** A spreadsheet, with headings in the reader's language. */
export const sheetLink = (label: string, path: string): View =>
  html`<a class="button" download href=${addressOf(withQuery(path, { language }))}>${icon('download')}${label}</a>`;

export const playerLink = ({ id, name }: Named): View =>
  html`<a class="name" href="#/players/${id}"><bdi>${name}</bdi></a>`;

export const backLink = (label: string, href: string): View =>
  html`<a class="back" href=${href}>${icon('back')}${label}</a>`;

export const title = (text: string, about?: View, actions?: View): View =>
  html`<header class="title">
    <div>
      <h1 tabindex="-1"><bdi>${text}</bdi></h1>
      ${about ? html`<p class="soft">${about}</p>` : nothing}
    </div>
    ${actions ? html`<div class="actions">${actions}</div>` : nothing}
  </header>`;

export const card = (name: string, content: View): View =>
  html`<section class="card">
    <h2>${name}</h2>
    ${content}
  </section>`;

type Tone = 'plain' | 'good' | 'warn' | 'bad';
const SIGNS: Record<Tone, Icon> = { plain: 'info', good: 'tick', warn: 'warning', bad: 'warning' };

export const note = (content: View, tone: Tone = 'plain'): View =>
  html`<div class="note ${tone}">
    ${icon(SIGNS[tone])}
    <div>${content}</div>
  </div>`;

/** Stands wherever scores or winners do. */
export const caveat = (): View => note(say('caveat'));

export const tag = (text: string, tone: Tone = 'plain', sign?: Icon): View =>
  html`<span class="tag ${tone}">${sign && icon(sign)}${text}</span>`;

export const empty = (sign: Icon, text: string, action?: View): View =>
  html`<div class="empty">
    ${icon(sign)}
    <p>${text}</p>
    ${action}
  </div>`;

export const place = (number: number | null): View =>
  html`<span class="place" data-place=${number ?? ''}>${number ? figure(number) : '–'}</span>`;

/** A row keeps its elements, and so the focus, when those round it come and go. */
export const rows = <Row>(list: Row[], keyOf: (row: Row) => unknown, view: (row: Row, index: number) => View): View =>
  html`<ul class="rows">
    ${repeat(list, keyOf, (row, index) => html`<li tabindex="-1">${view(row, index)}</li>`)}
  </ul>`;

/** One of a few, side by side. */
export function tabs<Value extends string>(
  label: string,
  choices: [Value, string][],
  current: Value,
  choose: (value: Value) => void,
): View {
  return html`<div class="tabs" role="group" aria-label=${label}>
    ${choices.map(([value, name]) => html`<button aria-pressed=${value === current} @click=${() => choose(value)}>${name}</button>`)}
  </div>`;
}

export const when = (condition: unknown, view: () => View): View => (condition ? view() : nothing);
