// The small pieces that the tag's screens share.
import { html } from 'lit';
import type { Named } from '../line/api.ts';

/** What the dialog shows. */
export interface Page {
  title(): string;
  view(): unknown;
}

/** Strokes on a 24-unit grid. */
export const enum Icon {
  Close = 'M6 6l12 12M18 6L6 18',
  Cup = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  People = 'M9 5a3 3 0 1 0 .1 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 3 3 5',
  Watch = 'M8 5l11 7-11 7z',
  Race = 'M4 21V11a8 8 0 0 1 16 0v10l-4-3-4 3-4-3zM9 10v2M15 10v2',
  Earlier = 'M15 5l-7 7 7 7',
  Later = 'M9 5l7 7-7 7',
  Gift = 'M4 8h16v4H4zM6 12v8h12v-8M12 8v12M12 8C6 8 7 2 10 4zM12 8c6 0 5-6 2-4z',
  Pencil = 'M4 20l1-5L16 4l4 4L9 19z',
}

export function icon(path: Icon): unknown {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** Keeps a name's direction of writing from disturbing the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function nameOf({ name, mark }: Named): unknown {
  return html`<span class="name"><bdi>${name}</bdi>${mark && html` <bdi class="mark">#${mark}</bdi>`}</span>`;
}

export function question(title: string, text: string, answers: [label: string, action: () => unknown][]): Page {
  return {
    title: () => title,
    view: () => [
      html`<p>${text}</p>`,
      answers.map(([label, action]) => html`<button part="button" @click=${action}>${label}</button>`),
    ],
  };
}

/** Handles a form's submission with its fields. */
export function submitted(
  then: (fields: Record<string, string>, form: HTMLFormElement) => unknown,
): (event: Event) => void {
  return (event) => {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    then(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}

/** The page's origin and path, unless the host has named another base for links, with one more parameter. */
export function linkTo(base: string | undefined, name?: string, value = ''): string {
  const url = new URL(base && base !== 'none' ? base : location.href.split(/[?#]/)[0]!, document.baseURI);
  url.username = url.password = '';
  if (name) url.searchParams.set(name, value);
  return url.href;
}

/** A chat app may leave a sentence's punctuation on the end of a link, or escape its ampersands. */
export function linked(name: string): string | undefined {
  return /^[\w-]+/.exec(new URLSearchParams(location.search.replaceAll('&amp;', '&')).get(name) ?? '')?.[0];
}

/** A link, with a button that copies it and then says so. Where the page may not copy, the link is left selected. */
export function linkLine(link: string, label: string, copy: string, copied: string): unknown {
  const press = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    (button.previousElementSibling as HTMLInputElement).select();
    await navigator.clipboard?.writeText(link).then(
      () => button.classList.add('done'),
      () => {},
    );
  };
  const reset = ({ target }: Event): void => (target as Element).classList.remove('done');
  return html`<div class="line">
    <input readonly dir="ltr" aria-label=${label} .value=${link} />
    <button part="button" aria-live="polite" @click=${press} @blur=${reset}>
      <span>${copy}</span><span>${copied}</span>
    </button>
  </div>`;
}
