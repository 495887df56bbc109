// The pause, the result and the error card. None is modal: the page around the game stays in reach.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { type Kit, Place } from '../kit.ts';
import { labelOf, MEDAL_SIGNS, type Named, resultTitle, roundName, type Titled } from '../round/phrases.ts';
import { Step } from '../planning/plan.ts';
import { attemptsLeft, type Briefing, briefing, goButton, rankMark, type WaysOn } from './menus.ts';
import { button, chip, show, text } from './parts.ts';

export type Pause = Named & Briefing & WaysOn & Pick<Kit, 'isOneOff' | 'resume'>;
export type Ending = Named & Titled & WaysOn & Pick<Kit, 'isOneOff' | 'target' | 'view'>;

/** A dialog with no first button takes focus itself, so that a key still held from the round presses nothing. */
function dialog(title: string, takesFocus: boolean, content: TemplateResult, part = ''): TemplateResult {
  return html`<div
    part="modal ${part}"
    class="dialog"
    role="dialog"
    aria-labelledby="title"
    tabindex="-1"
    ?data-focus=${takesFocus}
  >
    <h2 id="title">${text(title, 'fit')}</h2>
    ${content}
  </div>`;
}

export function pauseDialog(shown: Pause): TemplateResult {
  const { words, gate } = shown;
  const resume = button({ content: words.say('resume'), click: () => shown.resume(), part: 'resume', first: true });
  const label = labelOf(shown);
  const question = (): TemplateResult =>
    html`<p>${text(words.say('leaving'))}</p>
      <div class="row">${resume}${button({ content: words.say('leave'), click: gate.leave!, part: 'leave' })}</div>`;
  const choices = (): TemplateResult =>
    html`<div class="chips">
        ${label && chip(label)}${rankMark(shown)}${briefing(shown)}${shown.view(Place.Switches)}
      </div>
      <slot name="pause-create"></slot>
      <div class="row">
        ${resume}${show(!shown.isOneOff, () => goButton(shown, 'retry', Step.Retry, 'ready', 'retry'))}
        ${goButton(shown, 'home', Step.Onward, 'home', 'home')}
      </div>`;
  return dialog(words.say(gate.leave ? 'ranked' : 'paused'), false, gate.leave ? question() : choices(), 'pause-card');
}

export function resultDialog(shown: Ending): TemplateResult {
  const { words, game, target, isOneOff } = shown;
  const { final, round, score, isBest, outcome, wonAll, durationMs, medal = 0 } = shown.result!;
  const { level, challenge } = shown.plan;
  const [won, timeBonus] = [level && outcome === 'complete', final[CommonGauge.TimeBonus]!];
  const card = dialog(
    resultTitle(shown),
    true,
    html`<div class="tally">
        <p class="total">${text(words.say('score'), 'unseen')}${text(MEDAL_SIGNS[medal] + words.number(score))}</p>
        <div class="chips">
          ${show(isBest, () => chip(words.say('newBest'), 'accent'))}
          ${show(target !== undefined, () => chip(words.say(score > target! ? 'beaten' : 'missed', target!), 'accent'))}
          ${shown.view(Place.Verdict)}
          ${show(timeBonus, () => chip(words.say('timeBonus', Math.round(durationMs / 100) / 10, timeBonus)))}
          ${[...game.stats(round, words), roundName(shown)].map((figure) => chip(figure))}
          ${rankMark(shown)}${attemptsLeft(shown)}${shown.view(Place.Figures)}
        </div>
      </div>
      <div class="row">
        ${show(won, () => goButton(shown, wonAll ? 'firstLevel' : 'nextLevel', Step.NextLevel, 'ready', 'primary'))}
        ${show(!isOneOff, () => goButton(shown, 'retry', Step.Retry, 'ready', won ? 'retry' : 'retry primary'))}
        ${show(!isOneOff && !level && !challenge, () => goButton(shown, 'newBlock', Step.NewBlock, 'ready', 'new-block'))}
        ${show(challenge, () => goButton(shown, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
        ${goButton(shown, 'home', Step.Onward, 'home', isOneOff ? 'home primary' : 'home')}
      </div>
      <div part="share" class="row">${shown.view(Place.Share)}</div>
      <slot name="result-create"></slot>`,
    'result',
  );
  // The notice lies over the picture, so that no button moves when it comes.
  return html`<slot name="result">${card}</slot>
    <div class="notice" role="status">${shown.view(Place.Notice)}</div>`;
}

export function errorCard({ words, error }: Pick<Kit, 'words' | 'error'>): TemplateResult {
  return dialog(
    words.say('title'),
    false,
    html`<p role="alert">${text(words.say(error === 'crashed' ? 'crashed' : 'unsupported'))}</p>`,
  );
}
