import { ascii, size } from './bytes.ts';
import type { Check } from './check.ts';
import { defaults, muted, ready, setters } from './inputs.ts';
import { classic, module, start, twice } from './loading.ts';
import { narrow, parts, theming } from './looks.ts';
import { cleanConsole, globals, keys, page, requests, storage } from './manners.ts';
import { removal } from './removal.ts';
import { backEnds, lateState, readBack, resume } from './resuming.ts';
import { events, order, play, progress, random, state } from './rounds.ts';
import { copies, frozen, unreadable } from './saves.ts';

/** In the order in which they run, each after those that it rests on. The last five judge every page of the run. */
export const CHECKS: Check[] = [
  ...[size, ascii],
  ...[start, play],
  ...[defaults, ready, setters, muted],
  ...[classic, module, twice],
  ...[order, events, state, progress, random],
  ...[lateState, resume, backEnds, readBack],
  ...[copies, frozen, unreadable],
  ...[theming, parts, narrow],
  ...[removal, keys],
  ...[requests, storage, globals, page, cleanConsole],
];
