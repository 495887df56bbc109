// The city's colours, each read from the custom property --og-monster-block-<name>. Hidden probes let the browser
// resolve them, so any CSS colour works, and a transition on each probe tells when the page changes one.

/** In the order of `palette.rs`. */
export const CITY_COLOURS = {
  trim: '#fbf0d8',
  window: '#234a4e',
  'wall-1': '#e0714f',
  'wall-2': '#eab345',
  'wall-3': '#62a69d',
  'wall-4': '#e09490',
  'wall-5': '#8ba2bf',
  'wall-6': '#f0d5a4',
  'wall-7': '#a3b979',
  road: '#8c9f8e',
  pavement: '#eadab8',
  platform: '#d3a468',
  leaf: '#549a58',
  grass: '#9cc46c',
  wood: '#94643e',
  highlight: '#fb7a2c',
  sponsor: '#ffcb2b',
  munch: '#5dba4a',
  bongo: '#f5832e',
  bolt: '#4b9fe6',
  skin: '#7d5a7c',
  ink: '#1f2729',
  white: '#fffef8',
  red: '#b9433c',
  ice: '#b5dcec',
  steel: '#4d6078',
  glow: '#a8ffe0',
};

/** The interface's colours, which follow the city's in `colours()`. The card and the clip are painted with them. */
const INTERFACE_COLOURS = ['bg', 'text', 'accent', 'on-primary', 'surface'];

export class Palette {
  /** Must be in the page, inside the frame. Its font is the display font. */
  readonly probes = document.createElement('div');

  constructor(changed: () => void) {
    const city = Object.entries(CITY_COLOURS).map(([name, colour]) => `var(--og-monster-block-${name},${colour})`);
    for (const colour of [...city, ...INTERFACE_COLOURS.map((name) => `var(--_${name})`)]) {
      this.probes.appendChild(document.createElement('i')).style.color = colour;
    }
    this.probes.className = 'probes';
    this.probes.ontransitionend = changed;
  }

  colours(): string[] {
    return [...this.probes.children].map((probe) => getComputedStyle(probe).color);
  }

  interface(): Look {
    const [backdrop, text, accent, onPrimary, surface] = this.colours().slice(-INTERFACE_COLOURS.length);
    return { backdrop, text, accent, onPrimary, surface, font: getComputedStyle(this.probes).fontFamily } as Look;
  }
}

export type Look = Record<'backdrop' | 'text' | 'accent' | 'onPrimary' | 'surface' | 'font', string>;
