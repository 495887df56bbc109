// A score with a combo. It is `og-core/combo`, so that a game without one doesn't carry its styles.
import { html, type TemplateResult } from 'lit/html.js';
import type { Gauges } from '../game.ts';
import type { Words } from '../text/words.ts';
import { meter, scoreGauge } from './hud.ts';
import { text } from './parts.ts';

export { default as COMBO_STYLES } from '../styles/combo.css';

/** `left` is the share of the combo's time. */
export function comboGauge(shown: Gauges, words: Words<'combo'>, multiplier: number, left: number): TemplateResult {
  const times = html`<span class="times x${multiplier}"
    >${text(words.say('combo'), 'unseen')}${text(`×${multiplier}`)}</span
  >`;
  return scoreGauge(shown, words, [times, meter(left)]);
}
