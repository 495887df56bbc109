// The rooms' texts, on top of the tag's.
import type { Words } from '../shell/words.ts';
import type { Texts as Shared } from '../text/en.ts';
import { ar } from './text/ar.ts';
import { de } from './text/de.ts';
import { en, type Texts } from './text/en.ts';
import { es } from './text/es.ts';
import { it } from './text/it.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';

export const TEXTS: Record<string, Texts> = { en, zh, tr, ar, de, es, it };

export type RoomWords = Words<keyof Shared | keyof Texts>;
export type Say = RoomWords['say'];
