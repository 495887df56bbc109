// Line drawings on a grid of 24.
import { html } from 'lit';
import type { View } from './redraw.ts';

const PATHS = {
  today: 'M5 20v-7M12 20V4M19 20V9',
  boards: 'M9 20V6h6v14M3 20v-9h6M15 14h6v6H3',
  players: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-7 15-7 16 0',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  names: 'M3 4h9l9 9-8 8-10-9zM8 9h.01',
  log: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2',
  key: 'M3 16a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11 13l9-9M17 7l3 3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  moon: 'M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z',
  play: 'M8 5v14l11-7z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  hide: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M5 20 19 4',
  ban: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M6 6l12 12',
  tick: 'm5 13 5 5 9-12',
  cross: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  back: 'm14 6-6 6 6 6',
  on: 'm10 6 6 6-6 6',
  undo: 'M8 4 4 9l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  pen: 'm4 20 1-5L16 4l4 4L9 19z',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  medal: 'M7 15a5 5 0 1 0 10 0 5 5 0 1 0-10 0M10 10 6 3h12l-4 7',
  info: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5M12 8h.01',
  warning: 'M12 3 2 20h20zM12 10v4M12 17h.01',
  leave: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): View =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
