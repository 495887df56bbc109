// One contest, with whatever its stage calls for at the top.
import { html } from 'lit';
import { perform } from '../../acts/act.ts';
import { close, remove } from '../../acts/contests.ts';
import type { Contest, Entrant, Standings } from '../../line/types.ts';
import {
  backLink,
  button,
  card,
  caveat,
  link,
  note,
  place,
  playerLink,
  rows,
  sheetLink,
  tag,
  title,
  when,
} from '../../ui/parts.ts';
import type { View } from '../../ui/redraw.ts';
import type { Screen } from '../../ui/route.ts';
import { Pages } from '../../ui/source.ts';
import { figure, moment, say } from '../../ui/words.ts';
import { addressLink, afterDraw, beforeDraw, proofCard } from './draw.ts';
import { gameAndDays, stageTag } from './list.ts';
import { pasteCard } from './paste.ts';

const entrant = ({ place: number, player, score, address, hasMedal, isFlagged, hasPresentTerms }: Entrant): View =>
  html`${place(number)}
    <div class="who">${playerLink(player)}${addressLink(address)}</div>
    <small
      >${when(hasMedal, () => tag(say('medal'), 'good', 'medal'))}
      ${when(isFlagged, () => tag(say('flags'), 'warn', 'flag'))}
      ${when(!hasPresentTerms, () => tag(say('earlierTerms')))}</small
    >
    <span class="figure">${number ? figure(score ?? 0) : ''}</span>`;

function actions(contest: Contest): View {
  if (contest.isDeleted)
    return button(say('restore'), () => perform(remove(contest, false)), { icon: 'undo', tone: 'primary' });
  const { id, stage, closedAt, isFinal } = contest;
  const closing = (): View =>
    button(say(closedAt ? 'reopen' : 'closeNow'), () => perform(close(contest, !closedAt)), {
      icon: closedAt ? 'undo' : 'lock',
    });
  return html`${when(stage !== 'drawn', () => html`${link(say('edit'), `#/contests/${id}/edit`, { icon: 'pen' })}${when(closedAt || (!isFinal && stage !== 'before'), closing)}`)}
  ${button(say('delete'), () => perform(remove(contest, true)), { icon: 'bin' })}`;
}

function rulesCard({ attempts, scoring, isAccountsOnly, winners, terms }: Contest): View {
  const facts = [
    [say('attempts'), figure(attempts)],
    [say('scoring'), say(scoring)],
    [say('whoEnters'), say(isAccountsOnly ? 'accountsOnly' : 'anyone')],
    [say('winnerCount'), figure(winners)],
  ];
  return card(
    say('rules'),
    html`<dl class="facts">
        ${facts.map(
          ([name, value]) =>
            html`<div>
              <dt class="soft">${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      <h3>${say('terms')}</h3>
      <p class="terms" dir="auto">${terms}</p>`,
  );
}

export function contestScreen(id: string): Screen {
  const source = new Pages<'rows', Standings>('rows', () => `admin/contests/${id}`);
  const paste = pasteCard();

  const standings = ({ contest, rows: entrants }: Standings): View =>
    card(
      say('topScores'),
      entrants.length
        ? html`${caveat()}
            <div class="bar">
              <b>${say('entrants', contest.entrants)}</b
              >${sheetLink(say('standingsSheet'), `admin/contests/${id}/standings.csv`)}
            </div>
            ${rows(entrants, ({ player }) => player.id, entrant)}${source.more()}`
        : html`<p class="soft">${say('noEntrants')}</p>`,
    );

  function cards(all: Standings): View {
    const { contest, draw } = all;
    if (draw) return html`${afterDraw(contest, draw)}${standings(all)}`;
    if (contest.stage === 'ended') return html`${beforeDraw(contest)}${standings(all)}`;
    const hasEntrants = all.rows.length > 0;
    return html`${when(hasEntrants, () => standings(all))}${paste(contest)}${beforeDraw(contest)}${when(!hasEntrants, () => standings(all))}`;
  }

  function content(all: Standings): View {
    const { contest, attemptsToday, draw } = all;
    if (contest.isDeleted) return html`${note(say('deletedAbout'), 'warn')}${rulesCard(contest)}`;
    return html`${when(contest.closedAt && !draw, () => note(say('closedAt', moment(contest.closedAt!))))}
    ${when(contest.isCounting, () => note(say('counting')))}
    ${when(contest.stage === 'open' && attemptsToday > contest.attempts, () => note(say('attemptsToday', attemptsToday)))}
    ${cards(all)} ${proofCard(contest)} ${rulesCard(contest)}`;
  }

  return () => {
    const all = source.read();
    const about = all && html`${stageTag(all.contest)} ${gameAndDays(all.contest)}`;
    return html`${backLink(say('contests'), '#/contests')}${title(all?.contest.name ?? say('contests'), about, all && actions(all.contest))}${source.view(content)}`;
  };
}
