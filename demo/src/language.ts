// Keeps the page's text in the language that the game shows.
import { directionOf, primaryLanguage } from '../../packages/core/src/page/language.ts';
import { type AnyGame, findAll } from './dom.ts';
import { ar } from './text/ar.ts';
import { de } from './text/de.ts';
import { en, type Texts } from './text/en.ts';
import { es } from './text/es.ts';
import { it } from './text/it.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';

export const TEXTS: Record<string, Texts> = { en, zh, tr, ar, de, es, it };

/** That of the page that led here, or else the first of the browser's that the site has. */
export function preferredLanguage(): string {
  const wanted = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];
  return wanted.map((tag) => primaryLanguage(tag) ?? '').find((language) => Object.hasOwn(TEXTS, language)) ?? 'en';
}

const textsOf = (language: string): Texts => (Object.hasOwn(TEXTS, language) ? TEXTS[language]! : en);

/** A text in the page's present language, with `filling` in its blank. */
export function say(key: keyof Texts, filling = ''): string {
  return textsOf(document.documentElement.lang)[key].replace('{0}', () => filling);
}

/** Puts text in each element with `data-text`, and a name on each with `data-label`. */
export function translate(language: string): void {
  const [texts, root] = [textsOf(language), document.documentElement];
  root.lang = language;
  root.dir = directionOf(language);
  document.title = texts[(root.dataset.title ?? 'monster-block') as keyof Texts];
  for (const element of findAll('[data-text]')) element.textContent = texts[element.dataset.text as keyof Texts];
  for (const element of findAll('[data-label]')) {
    element.setAttribute('aria-label', (element.title = texts[element.dataset.label as keyof Texts]));
  }
  for (const link of findAll('[target=_blank]')) link.title = texts.newTab;
  for (const link of findAll<HTMLAnchorElement>('[data-keeps-language]')) {
    const query = new URLSearchParams(link.search);
    query.set('lang', language);
    link.search = `${query}`;
  }
}

/** Until the player chooses a language, the game takes the page's. */
export function followLanguage(game: AnyGame): void {
  const follow = (): void => translate(game.locale);
  follow();
  game.addEventListener('og-state-change', follow);
  // A save, from an earlier visit or from another tab or device, may bring a language with it.
  addEventListener('og-loaded', follow);
}
