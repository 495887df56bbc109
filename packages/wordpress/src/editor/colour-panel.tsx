// The settings for the game's colours.
import type { ReactElement } from 'react';
import type { PanelProps } from './choices.ts';
import { __, PanelColorSettings, ToggleControl } from './wordpress.ts';

const LABELS = {
  buttons: __('Buttons', 'og-games'),
  highlights: __('Highlights', 'og-games'),
  background: __('Background', 'og-games'),
};

/** A theme's palette may give a colour in any way that CSS can, such as by a variable that only its pages have. */
function hexOf(colour: string, block: HTMLElement): string {
  if (/^#[\da-f]{6}$/i.test(colour)) return colour;
  const sample = block.appendChild(block.ownerDocument.createElement('span'));
  sample.style.color = colour;
  const canvas = document.createElement('canvas').getContext('2d')!;
  canvas.fillStyle = getComputedStyle(sample).color;
  sample.remove();
  canvas.fillRect(0, 0, 1, 1);
  const parts = [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

export function ColourPanel({ choices, choose, block }: PanelProps & { block(): HTMLElement }): ReactElement {
  return (
    <PanelColorSettings
      title={__('Colours', 'og-games')}
      colorSettings={(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((name) => ({
        label: LABELS[name],
        value: choices[name],
        onChange: (colour) => choose({ [name]: colour && hexOf(colour, block()) }),
      }))}
    >
      {/* A background decides by itself whether the text is light or dark. */}
      {!choices.background && (
        <ToggleControl
          __nextHasNoMarginBottom
          className="og-games-dark"
          label={__('Dark look', 'og-games')}
          checked={choices.theme === 'dark'}
          onChange={(isDark) => choose({ theme: isDark ? 'dark' : undefined })}
        />
      )}
    </PanelColorSettings>
  );
}
