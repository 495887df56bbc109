// Each language's texts, and its name for itself.
import { ar } from './ar.ts';
import { de } from './de.ts';
import { en, type Texts } from './en.ts';
import { es } from './es.ts';
import { it } from './it.ts';
import { tr } from './tr.ts';
import { zh } from './zh.ts';

export const TEXTS = { en, de, es, it, tr, ar, zh } satisfies Record<string, Texts>;

export type Language = keyof typeof TEXTS;
export type Key = keyof Texts;

export const LANGUAGES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  it: 'Italiano',
  tr: 'Türkçe',
  ar: 'العربية',
  zh: '中文',
};
