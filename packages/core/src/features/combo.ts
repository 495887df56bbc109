// A score with a combo.
import { html, type TemplateResult } from 'lit/html.js';
import type { Read } from '../engine/readout.ts';
import type { Feature } from '../kit.ts';
import type { Words } from '../text/words.ts';
import { meter, METER_STEP, scoreGauge } from '../views/hud.ts';
import { text } from '../views/parts.ts';
import styles from './combo.css';

/** A game whose HUD has a `comboGauge` lists this, for its styles. */
export const combo: Feature = { styles };

/** Takes the gauges of the multiplier, and of the share of the combo's time that is left. */
export function comboGauge(read: Read, words: Words<'combo'>, multiplier: number, left: number): TemplateResult {
  const times = html`<span class="times x${read(multiplier)}"
    >${text(words.say('combo'), 'unseen')}${text(`×${read(multiplier)}`)}</span
  >`;
  return scoreGauge(read, words, [times, meter(read(left, METER_STEP))]);
}
