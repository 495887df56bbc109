// What is over the board in a round.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { Button } from '../devices/client.ts';
import type { Control } from '../game.ts';
import type { Session } from '../phases/session.ts';
import { meter } from './hud.ts';
import { briefing, keyName } from './menus.ts';
import { button, chip, Icon, icon, show, text } from './parts.ts';

export function topBar(session: Session): TemplateResult {
  const { words, game } = session.table;
  return html`<div part="hud" class="hud">${game.hud(session.hud.shown, words)}</div>
    ${button({ content: icon(Icon.Pause), click: () => session.pause(true), part: 'pause', label: words.say('pause'), press: Button.Pause })}`;
}

function actionButton(
  { table: { words }, hud: { shown }, controls }: Session,
  control: Control<never>,
): TemplateResult {
  const { action, picture, labels, alternate, cooldown } = control;
  const seconds = shown[cooldown?.[1] ?? -1]! / 1000;
  const label = labels[shown[alternate!] ?? 0]!;
  return html`<button
    part="button action"
    class="action ${label}"
    tabindex="-1"
    aria-disabled=${!(control.isReady?.(shown) ?? true)}
    data-press=${action}
    @click=${() => controls.press(action)}
  >
    ${cooldown && [meter(shown[cooldown[0]]!), seconds ? html`<b>${text(seconds)}</b>` : '']}${icon(picture)}${text(words.say(label))}
    <kbd class="fine" aria-hidden="true">${text(keyName(control, words))}</kbd>
  </button>`;
}

export function playScreen(session: Session): TemplateResult {
  const { table, hud, controls } = session;
  const {
    words,
    lineup: { target },
    game,
  } = table;
  return html`<div class="chips notes" aria-live="polite">
      ${
        table.phase === 'ready'
          ? [chip(words.say('ready'), 'strong'), briefing(table)]
          : show(target !== undefined, () =>
              chip(words.say(hud.shown[CommonGauge.Score]! > target! ? 'beaten' : 'target', target!), 'accent'),
            )
      }
      ${show(hud.toast, () => chip(words.say(hud.toast!), 'strong'))}
    </div>
    <div part="controls" class="pad">
      ${controls.pointers.stick.ring}${game.buttons.map((control) => actionButton(session, control))}
    </div>`;
}
