// What is over the board in a round.
import { html, type TemplateResult } from 'lit/html.js';
import { Button } from 'og-core';
import { Action } from '../controls.ts';
import { HURRY_SECONDS, type Session } from '../session.ts';
import type { MessageKey } from '../text/en.ts';
import { briefing, button, chip, Icon, icon, show, text } from './parts.ts';

export function hud(session: Session): TemplateResult {
  const { words, hud: shown } = session;
  const named = (key: MessageKey): TemplateResult => text(words.say(key), 'unseen');
  return html`<div part="hud" class="hud">
      <div class="gauge ${shown.seconds <= HURRY_SECONDS ? 'hurry' : ''}">
        ${icon(Icon.Clock)}${named('time')}${text(shown.seconds)}
      </div>
      <div class="gauge score">
        ${named('score')}${text(words.number(shown.score))}
        <span class="times x${shown.multiplier}">${named('combo')}${text(`×${shown.multiplier}`)}</span
        >${meter(shown.comboLeft)}
      </div>
      <div class="gauge">
        ${icon(Icon.Building)}${named('buildings')}${text(`${shown.destroyed}/${session.dealt!.quota}`)}
      </div>
    </div>
    ${button({ content: icon(Icon.Pause), click: () => session.pause(true), part: 'pause', label: words.say('pause'), press: Button.Pause })}`;
}

export function playScreen(session: Session): TemplateResult {
  const { words, hud: shown, lineup, controls } = session;
  const action = (
    press: Action,
    key: MessageKey,
    path: Icon,
    hint: string,
    ready: unknown,
    extra?: unknown,
  ): TemplateResult =>
    html`<button
      part="button action"
      class="action ${key}"
      tabindex="-1"
      aria-disabled=${!ready}
      data-press=${press}
      @click=${() => controls.press(press)}
    >
      ${extra}${icon(path)}${text(words.say(key))}<kbd class="fine" aria-hidden="true">${text(hint)}</kbd>
    </button>`;

  return html`<div class="chips notes" aria-live="polite">
      ${
        session.phase === 'ready'
          ? [chip(words.say('ready'), 'strong'), briefing(session)]
          : show(lineup.target !== undefined, () =>
              chip(words.say(shown.score > lineup.target! ? 'beaten' : 'target', lineup.target!), 'accent'),
            )
      }
      ${show(shown.toast, () => chip(words.say(shown.toast!), 'strong'))}
    </div>
    <div part="controls" class="pad">
      ${controls.pointers.stick.ring}
      ${action(Action.Stomp, 'stomp', Icon.Stomp, 'R', !shown.stompSeconds, html`${meter(shown.stompLeft)}<b>${text(shown.stompSeconds || '')}</b>`)}
      ${action(Action.Grab, shown.holding ? 'throw' : 'grab', Icon.Car, 'E', shown.holding || shown.carInReach)}
      ${action(Action.Claw, 'claw', Icon.Claw, words.say('space'), true)}
    </div>`;
}

/** Setting `cssText` is allowed by a CSP that forbids style attributes. */
function meter(share: number): TemplateResult {
  return html`<i class="meter" .style=${`--_left:${share}`}></i>`;
}
