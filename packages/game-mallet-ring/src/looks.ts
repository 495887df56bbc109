// The five themes. Each colour stands in for a swatch's default, so a host's own still apply.
import type { Gauges } from 'og-core';
import { Gauge } from '../generated/names.ts';

export const THEMES = ['simple', 'classic', 'ember', 'crystal', 'desert'] as const;

const FIRST_SWATCH = 2;

/** For each theme after the first: the floor, the rim, the table and the scenery. */
const COLOURS = ['ec8 d54 6aa d54', '988 f83 644 433', 'aae 5cc 558 c8f', 'eb7 3aa d85 5a5'].map((theme) => [
  ...Array<undefined>(FIRST_SWATCH),
  ...theme.split(' ').map((colour) => `#${colour}`),
]);

export const recolour = (gauges: Gauges): (string | undefined)[] | undefined => COLOURS[gauges[Gauge.Theme]! - 1];
