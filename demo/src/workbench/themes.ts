// Ready-made themes, and a field for each custom property that they set.
import { find, findAll, type MonsterBlock } from '../dom.ts';

/** The element's own defaults, in its light theme. */
const TOYBOX = {
  '--og-bg': '#f7edd8',
  '--og-surface': '#fffaee',
  '--og-text': '#173b32',
  '--og-primary': '#fb8438',
  '--og-accent': '#ffd23f',
  '--og-monster-block-on-primary': '#10291f',
  '--og-monster-block-on-accent': '#10291f',
  '--og-monster-block-road': '#8c9f8e',
  '--og-monster-block-platform': '#d3a468',
  '--og-monster-block-grass': '#9cc46c',
  '--og-monster-block-leaf': '#549a58',
  '--og-monster-block-window': '#234a4e',
  '--og-radius': '14px',
};

/** The toy box sets nothing, which leaves the colours to the `theme` property. */
const PRESETS: Record<string, Partial<typeof TOYBOX>> = {
  toybox: {},
  night: {
    '--og-bg': '#171a33',
    '--og-surface': '#272c52',
    '--og-text': '#eef0ff',
    '--og-primary': '#ff8a7a',
    '--og-accent': '#7fe7dc',
    '--og-monster-block-road': '#3d4468',
    '--og-monster-block-platform': '#4a4478',
    '--og-monster-block-grass': '#2f6f73',
    '--og-monster-block-leaf': '#2c8a80',
    '--og-monster-block-window': '#ffe08a',
    '--og-radius': '4px',
  },
  candy: {
    '--og-bg': '#ffe9f0',
    '--og-surface': '#fffafc',
    '--og-text': '#55204a',
    '--og-primary': '#ff8fb8',
    '--og-accent': '#a9ecd8',
    '--og-monster-block-road': '#c7aedd',
    '--og-monster-block-platform': '#a86a52',
    '--og-monster-block-grass': '#a9ecd8',
    '--og-monster-block-leaf': '#ff9ec4',
    '--og-monster-block-window': '#7a3b6e',
    '--og-radius': '22px',
  },
};

export function offerThemes(game: MonsterBlock, changed: () => void): void {
  const fields = Object.entries(TOYBOX).map(([name, initial]) => addField(name, initial));
  for (const field of fields) {
    field.addEventListener('input', () => {
      game.style.setProperty(field.name, field.type === 'range' ? `${field.value}px` : field.value);
      changed();
    });
  }
  for (const button of findAll<HTMLButtonElement>('#presets button')) {
    button.addEventListener('click', () => {
      for (const field of fields) {
        const value = PRESETS[button.value]![field.name as keyof typeof TOYBOX];
        game.style.setProperty(field.name, value ?? null);
        field.value = value?.replace('px', '') ?? field.defaultValue;
      }
      changed();
    });
  }
}

function addField(name: string, initial: string): HTMLInputElement {
  const kind = initial.endsWith('px') ? { type: 'range', max: '28' } : { type: 'color' };
  const field = Object.assign(document.createElement('input'), kind, { name, defaultValue: initial.replace('px', '') });
  find('#theme').appendChild(document.createElement('label')).append(field, name);
  return field;
}
