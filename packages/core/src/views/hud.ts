// The pieces that a game's HUD is made of.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import type { Gauges } from '../game.ts';
import { HURRY_MS } from '../phases/hud.ts';
import type { Words } from '../text/words.ts';
import { Icon, icon, text } from './parts.ts';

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

export function clockGauge(shown: Gauges, words: Words, more?: unknown): TemplateResult {
  const ms = shown[CommonGauge.TimeLeftMs]!;
  return gauge(words.say('time'), ms / 1000, Icon.Clock, ms <= HURRY_MS ? 'hurry' : '', more);
}

export function scoreGauge(shown: Gauges, words: Words, more?: unknown): TemplateResult {
  return gauge(words.say('score'), words.number(shown[CommonGauge.Score]!), undefined, 'score', more);
}

export function goalGauge(shown: Gauges, name: string, picture: string): TemplateResult {
  return gauge(name, `${shown[CommonGauge.Done]}/${shown[CommonGauge.Goal]}`, picture);
}

/** A bar, or on a button a ring, that is full at 1. Setting `cssText` is allowed by a CSP that forbids style attributes. */
export function meter(share: number): TemplateResult {
  return html`<i class="meter" .style=${`--_left:${share}`}></i>`;
}
