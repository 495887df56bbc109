// The arcade's texts, in the language of the page.
import { Refusal } from './api.ts';
import { ar } from './text/ar.ts';
import { de } from './text/de.ts';
import { en, type Texts } from './text/en.ts';
import { es } from './text/es.ts';
import { it } from './text/it.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';

export const TEXTS: Record<string, Texts> = { en, zh, tr, ar, de, es, it };

function language(): string {
  const { lang } = document.documentElement;
  return Object.hasOwn(TEXTS, lang) ? lang : 'en';
}

export function figure(number: number): string {
  return number.toLocaleString(language());
}

export function say(key: keyof Texts, ...values: (string | number)[]): string {
  return TEXTS[language()]![key].replace(/\{(\d)\}/g, (_, at: string) => {
    const value = values[+at]!;
    return typeof value === 'number' ? figure(value) : value;
  });
}

/** Anything but a refusal is a fault of the page's, and is thrown on. */
export function explain(problem: unknown): string {
  if (!(problem instanceof Refusal)) throw problem;
  return Object.hasOwn(en, problem.reason) ? say(problem.reason as keyof Texts) : say('refused', problem.reason);
}
