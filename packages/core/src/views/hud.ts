// The pieces that a game's HUD is made of.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { HURRY_MS, type Read } from '../engine/readout.ts';
import type { Words } from '../text/words.ts';
import { Icon, icon, text } from './parts.ts';

/** The step to read a meter by. CSS smooths its moves. */
export const METER_STEP = 1 / 14;

/** `name` is for those who can't see the picture beside the value. */
export function gauge(
  name: string,
  value: string | number,
  picture?: string,
  className = '',
  more?: unknown,
): TemplateResult {
  return html`<div class="gauge ${className}">
    ${picture && icon(picture)}${text(name, 'unseen')}${text(value)}${more}
  </div>`;
}

export function clockGauge(read: Read, words: Words, more?: unknown): TemplateResult {
  const ms = read(CommonGauge.TimeLeftMs, 1000);
  return gauge(words.say('time'), ms / 1000, Icon.Clock, ms <= HURRY_MS ? 'hurry' : '', more);
}

export function scoreGauge(read: Read, words: Words, more?: unknown): TemplateResult {
  return gauge(words.say('score'), words.number(read(CommonGauge.Score)), undefined, 'score', more);
}

export function goalGauge(read: Read, name: string, picture: string): TemplateResult {
  return gauge(name, `${read(CommonGauge.Done)}/${read(CommonGauge.Goal)}`, picture);
}

/** A bar, or on a button a ring, that is full at 1. Setting `cssText` is allowed by a CSP that forbids style attributes. */
export function meter(share: number): TemplateResult {
  return html`<i class="meter" .style=${`--_left:${share}`}></i>`;
}

/** Bars in a row, each with what filling it wins. A share may lie outside 0 to 1. */
export function track(steps: [share: number, prize: string][]): TemplateResult {
  return html`<div class="track">
    ${steps.map(([share, prize]) => html`<i class="rail">${meter(share)}</i>${text(prize, share < 1 ? 'unwon' : '')}`)}
  </div>`;
}
