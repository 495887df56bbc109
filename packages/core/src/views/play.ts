// What is over the board in a round.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { Button } from '../devices/client.ts';
import type { Control, Gauges } from '../game.ts';
import { Step } from '../phases/lineup.ts';
import type { Session } from '../phases/session.ts';
import type { Table } from '../phases/table.ts';
import { labelOf, roundName } from '../text/phrases.ts';
import { meter } from './hud.ts';
import { briefing, keyName, nextMedal, rankMark } from './menus.ts';
import { button, chip, Icon, icon, show, text } from './parts.ts';

export function topBar(session: Session): TemplateResult {
  const { words, game, inRound } = session.table;
  const wayOut = inRound
    ? button({
        content: icon(Icon.Pause),
        click: () => session.pause(true),
        part: 'pause',
        label: words.say('pause'),
        press: Button.Pause,
      })
    : button({
        content: icon(Icon.Close),
        click: () => session.go(Step.Onward, 'home'),
        part: 'home',
        label: words.say('home'),
        first: true,
      });
  return html`<div part="hud" class="hud">${game.hud(session.hud.shown, words)}</div>
    ${wayOut}`;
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

/** How the round stands against the medals and the ghost. It changes too often to be read out. */
function standings(table: Table, shown: Gauges): TemplateResult {
  const { words } = table;
  const lead = shown[CommonGauge.Lead]!;
  return html`<div class="chips" aria-live="off">
    ${rankMark(table)} ${nextMedal(table, shown[CommonGauge.Score]!)}
    ${show(shown[CommonGauge.HasGhost], () => chip(words.say(lead < 0 ? 'behind' : 'ahead', Math.abs(lead)), lead < 0 ? '' : 'accent'))}
  </div>`;
}

function remarks({ table, hud }: Session): TemplateResult[] {
  return table.game.remarks!(hud.shown, table.words).map((line) => chip(line, 'accent'));
}

export function watchScreen(session: Session): TemplateResult {
  const { table } = session;
  const name = table.game.remarks ? [chip(roundName(table)), remarks(session)] : chip(roundName(table));
  return html`<div class="chips notes">
    ${chip(table.words.say(table.game.online && table.live ? ('live' as never) : 'replay'), 'strong')}${name}
  </div>`;
}

export function playScreen(session: Session): TemplateResult {
  const { table, hud, controls } = session;
  const { words, game } = table;
  const { target } = table.lineup;
  const label = labelOf(table);
  const progress = (): unknown => [
    game.remarks ? [standings(table, hud.shown), remarks(session)] : standings(table, hud.shown),
    show(target !== undefined, () =>
      chip(words.say(hud.shown[CommonGauge.Score]! > target! ? 'beaten' : 'target', target!), 'accent'),
    ),
  ];
  return html`<div class="chips notes" aria-live="polite">
      ${table.phase === 'ready' ? [chip(words.say('ready'), 'strong'), label && chip(label), rankMark(table), briefing(table)] : progress()}
      ${show(hud.toast, () => chip(words.say(hud.toast!), 'strong'))}
    </div>
    <div part="controls" class="pad">
      ${controls.pointers.stick.ring}${game.buttons.map((control) => actionButton(session, control))}
    </div>`;
}
