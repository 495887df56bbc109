// The pause, the result and the error card. None is modal: the page around the game stays in reach.
import { html, type TemplateResult } from 'lit';
import { canShareFiles } from 'og-core';
import { Step } from '../lineup.ts';
import type { Session } from '../session.ts';
import { blockName, resultTitle } from '../text/phrases.ts';
import type { ExportKind } from '../types.ts';
import { button, chip, goButton, Icon, icon, show, type View } from './parts.ts';

/** A dialog with no first button takes focus itself, so that a key still held from the round presses nothing. */
function dialog(title: string, takesFocus: boolean, content: TemplateResult): TemplateResult {
  return html`<div
    part="modal"
    class="dialog"
    role="dialog"
    aria-labelledby="title"
    tabindex="-1"
    ?data-focus=${takesFocus}
  >
    <h2 id="title">${title}</h2>
    ${content}
  </div>`;
}

export function pauseDialog(session: Session): TemplateResult {
  const { words } = session;
  return dialog(
    words.say('paused'),
    false,
    html`<slot name="pause-create"></slot>
      ${button({ content: words.say('resume'), click: () => session.resume(), part: 'resume', first: true })}
      <div class="row">
        ${goButton(session, 'retry', Step.Retry, 'ready')}${goButton(session, 'home', Step.Onward, 'home')}
      </div>`,
  );
}

export function resultDialog(session: Session): TemplateResult {
  const { words, lineup, link, sharing } = session;
  const { round, isBest, complete, wonAll } = session.result!;
  const { target, recordKey: level, challenge } = lineup;
  const won = level && complete;
  return dialog(
    words.say(resultTitle(session.result!)),
    true,
    html`<div class="tally">
        <p class="total"><span class="unseen">${words.say('score')}</span>${words.number(round.score)}</p>
        <div class="chips">
          ${show(isBest, () => chip(words.say('newBest'), 'accent'))}
          ${show(target !== undefined, () => chip(words.say(round.score > target! ? 'beaten' : 'missed', target!), 'accent'))}
          ${chip(`${words.say('buildings')} ${round.destroyed}/${round.quota}`)}
          ${chip(`${words.say('bestCombo')} ${round.bestCombo}`)}${chip(blockName(session, round))}
        </div>
      </div>
      <div class="row">
        ${show(won, () => goButton(session, wonAll ? 'firstLevel' : 'nextLevel', wonAll ? Step.FirstLevel : Step.Onward, 'ready', 'primary'))}
        ${goButton(session, 'retry', Step.Retry, 'ready', won ? '' : 'primary')}
        ${show(!level && !challenge, () => goButton(session, 'newBlock', Step.NewBlock, 'ready', 'new-block'))}
        ${show(challenge, () => goButton(session, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
        ${goButton(session, 'home', Step.Onward, 'home')}
      </div>
      <div part="share" class="row">
        ${show(!level && link.get('challengeUrl') !== 'none', () =>
          button({ content: words.say('challenge'), click: () => sharing.shareLink(), part: 'challenge' }),
        )}
        ${fileButtons(session, 'card')}${show(sharing.clipFile, () => fileButtons(session, 'clip'))}
      </div>
      <div class="notice" role="status">${sharing.notice && words.say(sharing.notice)}${fallback(session)}</div>
      <slot name="result-create"></slot>`,
  );
}

function fileButtons({ words, sharing }: Session, kind: ExportKind): TemplateResult {
  const name = words.say(kind);
  return html`<div class="split">
    ${button({ content: [icon(Icon.Download), name], click: () => sharing.offer(kind, false), part: kind, label: words.say('download', name) })}
    ${show(canShareFiles(), () => button({ content: icon(Icon.Share), click: () => sharing.offer(kind, true), label: words.say('share', name) }))}
  </div>`;
}

function fallback({ sharing: { fallback }, words }: Session): View | HTMLCanvasElement | undefined {
  if (typeof fallback !== 'string') return fallback;
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea
    readonly
    aria-label=${words.say('copyThis')}
    .value=${fallback}
    @focus=${selectAll}
  ></textarea>`;
}

export function errorCard({ words, error }: Session): TemplateResult {
  return dialog(
    words.say('title'),
    false,
    html`<p role="alert">${words.say(error === 'crashed' ? 'crashed' : 'unsupported')}</p>`,
  );
}
