// The pause, the result and the error card. None is modal: the page around the game stays in reach.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { type Kit, Place } from '../kit.ts';
import { labelOf, type Named, resultTitle, roundName, secondsPlayed, type Titled } from '../round/phrases.ts';
import { Step } from '../planning/plan.ts';
import { help, type Keyed } from './help.ts';
import { track } from './hud.ts';
import { attemptsLeft, type Briefing, briefing, goButton, leaveLink, rankMark, type WaysOn } from './menus.ts';
import { button, chip, show, text } from './parts.ts';

export type Pause = Named & Briefing & WaysOn & Keyed & Pick<Kit, 'isOneOff' | 'resume'>;
export type Ending = Named & Titled & WaysOn & Pick<Kit, 'isOneOff' | 'hasDayTurned' | 'best' | 'target' | 'view'>;

const MOST_FACTS = 3;

/**
 * What it `tells` and the `ways` on stand side by side where there is little height. A dialog with no first button takes
 * focus itself, so that a key still held from the round presses nothing.
 */
export function dialog(
  title: string,
  part: string,
  takesFocus: boolean,
  tells: unknown,
  ways?: unknown,
): TemplateResult {
  return html`<div
    part="modal ${part}"
    class="dialog ${part}"
    role="dialog"
    aria-labelledby="title"
    tabindex="-1"
    ?data-focus=${takesFocus}
  >
    <div>
      <h2 id="title">${text(title, 'fit')}</h2>
      ${tells}
    </div>
    <div>${ways}</div>
  </div>`;
}

export function pauseDialog(shown: Pause): TemplateResult {
  const { words, gate } = shown;
  const resume = button({
    content: words.say('resume'),
    click: () => shown.resume(),
    part: 'resume primary',
    first: true,
  });
  if (gate.leave) {
    const leave = button({ content: words.say('leave'), click: gate.leave, part: 'leave' });
    return dialog(words.say('ranked'), 'pause-card', false, text(words.say('leaving')), [resume, leave]);
  }
  return dialog(
    words.say('paused'),
    'pause-card',
    false,
    html`<div class="chips">
        ${chip(labelOf(shown))}${rankMark(shown)}${briefing(shown)}${shown.view(Place.Switches)}
      </div>
      ${help(shown)}`,
    html`<slot name="pause-create"></slot>${resume}
      <div class="row">
        ${show(!shown.isOneOff, () => goButton(shown, 'retry', Step.Retry, 'ready', 'retry'))}
        ${goButton(shown, 'home', Step.Onward, 'home', 'home')}
      </div>`,
  );
}

function tally(shown: Ending): TemplateResult {
  const { words, game, target, plan } = shown;
  const { final, round, score, isBest, outcome } = shown.result!;
  const [done, goal, timeBonus] = [final[CommonGauge.Done]!, final[CommonGauge.Goal]!, final[CommonGauge.TimeBonus]!];
  const [first, ...others] = game.stats(round, words);
  const facts = [
    target !== undefined && words.say(score > target ? 'beaten' : 'missed', target),
    ...shown.view(Place.FirstFacts),
    timeBonus && words.say('timeBonus', secondsPlayed(shown), timeBonus),
    first,
    ...shown.view(Place.LaterFacts),
    ...others,
  ].filter(Boolean) as string[];
  // A save that arrives meanwhile may hold a better score.
  return html`<div class="chips">
      <p class="total">${text(words.say('score'), 'unseen')}${text(words.number(score))}</p>
      ${show(isBest && !(shown.best! > score), () => chip(words.say('newBest'), 'accent'))}
      ${show(!(plan.dailyRound && plan.ranked && outcome === 'failed'), () => rankMark(shown))}
    </div>
    ${show(plan.level && outcome === 'failed', () => track([[done / goal, `${done}/${goal}`]]))}
    ${shown.view(Place.Verdict)}
    <div class="chips facts">${facts.slice(0, MOST_FACTS).map((fact) => chip(fact))}</div>
    <slot name="standing"></slot>`;
}

function waysOn(shown: Ending): TemplateResult {
  const { isOneOff, hasDayTurned, plan } = shown;
  const won = plan.level && shown.result!.outcome === 'complete';
  const onward = won
    ? goButton(shown, shown.result!.wonAll ? 'firstLevel' : 'nextLevel', Step.NextLevel, 'ready', 'primary')
    : hasDayTurned
      ? goButton(shown, 'today', Step.LeaveChallenge, 'ready', 'primary')
      : goButton(shown, 'retry', Step.Retry, 'ready', 'retry primary');
  return html`<div class="row">
      ${goButton(shown, 'home', Step.Onward, 'home', isOneOff ? 'home primary' : 'home')}${show(!isOneOff, () => onward)}
    </div>
    <div part="share" class="row share">${shown.view(Place.Share)}</div>
    <slot name="result-create"></slot>
    <div class="chips">
      ${chip(roundName(shown))}${attemptsLeft(shown)}${shown.view(Place.Heading)}
      ${show(won, () => goButton(shown, 'retry', Step.Retry, 'ready', 'retry quiet'))}
      ${show(!isOneOff && !plan.level && !plan.challenge, () => goButton(shown, 'newBlock', Step.NewBlock, 'ready', 'new-block quiet'))}
      ${leaveLink(shown)}
    </div>`;
}

export function resultDialog(shown: Ending): TemplateResult {
  // The notice lies over the top bar, so that it moves no button and hides no score.
  return html`<slot name="result">${dialog(resultTitle(shown), 'result', true, tally(shown), waysOn(shown))}</slot>
    <div class="notice" role="status">${shown.view(Place.Notice)}</div>`;
}

export function errorCard({ words, error }: Pick<Kit, 'words' | 'error'>): TemplateResult {
  return dialog(
    words.say('title'),
    '',
    false,
    html`<p role="alert">${text(words.say(error === 'crashed' ? 'crashed' : 'unsupported'))}</p>`,
  );
}
