// Keeps the page's text in the language that the game shows.
import { type AnyGame, findAll, SAVE_FETCHED } from './dom.ts';
import { en, type Texts } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';

export const TEXTS: Record<string, Texts> = { en, zh, tr };

/** Puts text in each element with `data-text`, and a name on each with `data-label`. */
export function translate(language: string): void {
  const [texts, root] = [Object.hasOwn(TEXTS, language) ? TEXTS[language]! : en, document.documentElement];
  root.lang = language;
  document.title = texts[(root.dataset.title ?? 'monster-block') as keyof Texts];
  for (const element of findAll('[data-text]')) element.textContent = texts[element.dataset.text as keyof Texts];
  for (const element of findAll('[data-label]')) {
    element.setAttribute('aria-label', (element.title = texts[element.dataset.label as keyof Texts]));
  }
  for (const link of findAll('[target=_blank]')) link.title = texts.newTab;
  for (const link of findAll<HTMLAnchorElement>('[data-keeps-language]')) link.search = `lang=${language}`;
}

/** The player's choice in the game outranks `preferred`. Call once the game has been given its state. */
export function followLanguage(game: AnyGame, preferred: string): void {
  const follow = (): void => translate(game.locale);
  // Until the player chooses, the game takes its language from the page.
  document.documentElement.lang = preferred;
  follow();
  game.addEventListener('og-state-change', follow);
  // A state from another tab or device may bring a language with it.
  addEventListener('storage', follow);
  game.addEventListener(SAVE_FETCHED, follow);
}
