// The pause, the result and the error card. None is modal: the page around the game stays in reach.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import type { ExportKind } from '../contract/types.ts';
import { windowOf } from '../page/window.ts';
import { Step } from '../phases/lineup.ts';
import type { Session } from '../phases/session.ts';
import type { Table } from '../phases/table.ts';
import { canShareFiles } from '../sharing/share.ts';
import type { Sharing } from '../sharing/sharing.ts';
import { finalScore, labelOf, MEDAL_SIGNS, resultTitle, roundName } from '../text/phrases.ts';
import { countdown } from './days.ts';
import { attemptsLeft, briefing, firstLevelButton, ghostSwitch, goButton, nextMedal, rankMark } from './menus.ts';
import { button, chip, Icon, icon, show, text, type View } from './parts.ts';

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

export function pauseDialog(session: Session): TemplateResult {
  const { table, gate } = session;
  const { words } = table;
  const resume = button({ content: words.say('resume'), click: () => session.resume(), part: 'resume', first: true });
  const label = labelOf(table);
  const question = (): TemplateResult =>
    html`<p>${text(words.say('leaving'))}</p>
      <div class="row">${resume}${button({ content: words.say('leave'), click: gate.leave!, part: 'leave' })}</div>`;
  const choices = (): TemplateResult =>
    html`<div class="chips">${label && chip(label)}${rankMark(table)}${briefing(table)}${ghostSwitch(table)}</div>
      <slot name="pause-create"></slot>
      <div class="row">
        ${resume}${goButton(session, 'retry', Step.Retry, 'ready', 'retry')}
        ${goButton(session, 'home', Step.Onward, 'home', 'home')}
      </div>`;
  return dialog(words.say(gate.leave ? 'ranked' : 'paused'), false, gate.leave ? question() : choices(), 'pause-card');
}

export function resultDialog(session: Session): TemplateResult {
  const [{ table }, sharing] = [session, session.sharing!];
  const { words, lineup, link, game } = table;
  const { final, round, isBest, complete, wonAll, durationMs, medal, moments } = table.result!;
  const [score, timeBonus] = [finalScore(table), final[CommonGauge.TimeBonus]!];
  const { target, recordKey: level, challenge } = lineup;
  const won = level && complete;
  const card = dialog(
    resultTitle(table),
    true,
    html`<div class="tally">
        <p class="total">${text(words.say('score'), 'unseen')}${text(MEDAL_SIGNS[medal] + words.number(score))}</p>
        <div class="chips">
          ${show(isBest, () => chip(words.say('newBest'), 'accent'))}
          ${show(target !== undefined, () => chip(words.say(score > target! ? 'beaten' : 'missed', target!), 'accent'))}
          ${show(medal < 3, () => nextMedal(table, score))}
          ${show(timeBonus, () => chip(words.say('timeBonus', Math.round(durationMs / 100) / 10, timeBonus)))}
          ${[...game.stats(round, words), game.lesson?.(moments, words), roundName(table)].map((figure) => figure && chip(figure))}
          ${rankMark(table)}${attemptsLeft(table)}${show(table.isDaily, () => countdown(table))}
        </div>
      </div>
      <div class="row">
        ${show(won, () => (wonAll ? firstLevelButton(session, 'ready', 'primary') : goButton(session, 'nextLevel', Step.NextLevel, 'ready', 'primary')))}
        ${goButton(session, 'retry', Step.Retry, 'ready', won ? 'retry' : 'retry primary')}
        ${show(!level && !challenge, () => goButton(session, 'newBlock', Step.NewBlock, 'ready', 'new-block'))}
        ${show(challenge, () => goButton(session, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
        ${goButton(session, 'home', Step.Onward, 'home', game.online && table.live ? 'home primary' : 'home')}
      </div>
      <div part="share" class="row">
        ${show(!level && link.get('challengeUrl') !== 'none', () =>
          button({ content: words.say('challenge'), click: () => sharing.shareLink(), part: 'challenge' }),
        )}
        ${fileButtons(table, sharing, 'card')}${show(sharing.clipExpected, () => fileButtons(table, sharing, 'clip'))}
      </div>
      <slot name="result-create"></slot>`,
    'result',
  );
  // The notice lies over the picture, so that no button moves when it comes.
  return html`<slot name="result">${card}</slot>
    <div class="notice" role="status">
      ${sharing.notice && text(words.say(sharing.notice))}${fallback(table, sharing)}
    </div>`;
}

function fileButtons({ words, host }: Table, sharing: Sharing, kind: ExportKind): TemplateResult {
  const name = words.say(kind);
  const disabled = kind === 'clip' && !sharing.clipFile;
  return html`<div class="split ${disabled && sharing.clipFailed ? 'gone' : ''}">
    ${button({ content: [icon(Icon.Download), text(name)], click: () => sharing.offer(kind, false), part: kind, label: words.say('download', name), disabled })}
    ${show(canShareFiles(windowOf(host)), () => button({ content: icon(Icon.Share), click: () => sharing.offer(kind, true), label: words.say('share', name), disabled }))}
  </div>`;
}

function fallback({ words }: Table, { fallback }: Sharing): View | HTMLElement | undefined {
  if (typeof fallback !== 'string') return fallback;
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea
    readonly
    aria-label=${words.say('copyThis')}
    .value=${fallback}
    @focus=${selectAll}
  ></textarea>`;
}

export function errorCard({ table: { words, error } }: Session): TemplateResult {
  return dialog(
    words.say('title'),
    false,
    html`<p role="alert">${text(words.say(error === 'crashed' ? 'crashed' : 'unsupported'))}</p>`,
  );
}
