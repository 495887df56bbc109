// The colours of the grand edition's looks. Each stands in for a swatch's default, so a host's own still apply.
import type { Gauges } from 'og-core';
import { Gauge } from '../generated/names.ts';

const FIRST_WALL = 2;

/** For each of `LOOKS`, in the swatches' order: seven walls, road, pavement, platform, leaf and grass. */
const COLOURS = [
  'e89 fda 8cb fbc bae fed 9ce baa fee eba f9b ad8',
  'c53 ea3 687 a54 d83 eca 995 876 dc9 964 d42 eb4',
  'c44 db6 599 b78 68b dcb 7a9 9ab fff bcd 376 fff',
  '857 a76 367 749 459 879 568 335 669 436 255 466',
].map((look) => [...Array<undefined>(FIRST_WALL), ...look.split(' ').map((colour) => `#${colour}`)]);

export const recolour = (gauges: Gauges): (string | undefined)[] | undefined => COLOURS[gauges[Gauge.Look]! - 1];
