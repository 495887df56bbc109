// What is over the board in a round or a replay.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { Button } from '../devices/client.ts';
import type { Control } from '../game.ts';
import { type Kit, Place } from '../kit.ts';
import { labelOf, type Named, roundName } from '../round/phrases.ts';
import { Step } from '../planning/plan.ts';
import { keyName, walkingKeys } from './help.ts';
import { meter, METER_STEP } from './hud.ts';
import { type Briefing, briefing, rankMark } from './menus.ts';
import { button, chip, Icon, icon, show, text } from './parts.ts';

type TopBar = Pick<Kit, 'words' | 'game' | 'readout' | 'inRound' | 'pause' | 'go'>;
type Pad = Pick<Kit, 'words' | 'readout' | 'controls'>;

/** A player is told how to walk until they have played for this long. */
const NEW_PLAYER_MS = 60_000;

export function topBar(shown: TopBar): TemplateResult {
  const { words, game, readout } = shown;
  const wayOut = shown.inRound
    ? button({
        content: icon(Icon.Pause),
        click: () => shown.pause(true),
        part: 'pause',
        label: words.say('pause'),
        press: Button.Pause,
      })
    : button({
        content: icon(Icon.Close),
        click: () => shown.go(Step.Onward, 'home'),
        part: 'home',
        label: words.say('home'),
        first: true,
      });
  return html`<div part="hud" class="hud">${game.hud(readout.read, words)}</div>
    ${wayOut}`;
}

function actionButton(shown: Pad, control: Control<never>): TemplateResult {
  const { words, controls } = shown;
  const { read } = shown.readout;
  const { action, picture, labels, alternate, cooldown } = control;
  const seconds = cooldown?.[1] && read(cooldown[1], 1000) / 1000;
  const label = labels[alternate ? read(alternate) : 0]!;
  return html`<button
    part="button action"
    class="action ${label}"
    tabindex="-1"
    aria-disabled=${!(control.isReady?.(read) ?? true)}
    data-press=${action}
    @click=${() => controls.press(action)}
  >
    ${cooldown && [meter(read(cooldown[0], METER_STEP)), seconds ? html`<b>${text(seconds)}</b>` : '']}${icon(picture)}${text(words.say(label))}
    <kbd class="fine" aria-hidden="true">${text(keyName(shown, control.keyCode))}</kbd>
  </button>`;
}

export function watchScreen(shown: Named & Pick<Kit, 'isOneOff' | 'view'>): TemplateResult {
  return html`<div class="chips notes">
    ${show(!shown.isOneOff, () => chip(shown.words.say('replay'), 'strong'))}${chip(roundName(shown))}${shown.view(Place.Remarks)}
  </div>`;
}

export function playScreen(shown: Named & Briefing & Pad & Pick<Kit, 'phase'>): TemplateResult {
  const { words, game, target, readout, controls } = shown;
  const start = (): unknown => [
    chip(words.say('ready'), 'strong'),
    show(shown.host.save.progress.totalPlayMs < NEW_PLAYER_MS, () => [
      chip(walkingKeys(shown), 'fine'),
      chip(words.say('touchHelp'), 'coarse'),
    ]),
    chip(labelOf(shown)),
    rankMark(shown),
    briefing(shown),
  ];
  // The standings change too often to be read out.
  const progress = (): unknown => [
    html`<div class="chips standings" aria-live="off">
      ${rankMark(shown)}${shown.view(Place.Standings)}
      ${show(target !== undefined, () => chip(words.say(readout.read(CommonGauge.Score) > target! ? 'beaten' : 'target', target!), 'accent'))}
    </div>`,
    shown.view(Place.Remarks),
  ];
  return html`<div class="chips notes" aria-live="polite">
      ${shown.phase === 'ready' ? start() : progress()} ${shown.view(Place.Toast)}
    </div>
    <div part="controls" class="pad">
      ${controls.pointers.stick.ring}${game.buttons.map((control) => actionButton(shown, control))}
    </div>`;
}
