import { ascii, size } from './bytes.ts';
import type { Check } from './check.ts';
import { defaults, lateState, ready } from './inputs.ts';
import { classic, module, start, twice } from './loading.ts';
import { narrow, parts, theming } from './looks.ts';
import { cleanConsole, globals, page, requests, storage } from './manners.ts';
import { removal } from './removal.ts';
import { events, order, play, progress, random, state } from './rounds.ts';
import { backEnds, copies, frozen, resume, unreadable } from './saves.ts';

/** In the order in which they run. The last five judge every page that the others have opened. */
export const CHECKS: Check[] = [
  ...[size, ascii],
  ...[start, play],
  ...[classic, module, twice],
  ...[defaults, ready, lateState],
  ...[theming, parts, narrow],
  ...[order, events, state, progress, random],
  ...[copies, resume, backEnds, frozen, unreadable],
  removal,
  ...[requests, storage, globals, page, cleanConsole],
];
