// A contest's draw: what to know before it, and who won.
import { html } from 'lit';
import { perform } from '../../acts/act.ts';
import { draw } from '../../acts/contests.ts';
import { BASE } from '../../line/api.ts';
import type { Contest, Standings, Winner } from '../../line/types.ts';
import { confirm } from '../../ui/confirm.ts';
import { copyable } from '../../ui/copy.ts';
import { button, card, link, note, place, playerLink, rows, sheetLink, tag, when } from '../../ui/parts.ts';
import type { View } from '../../ui/redraw.ts';
import { date, moment, say } from '../../ui/words.ts';

/** Nothing in an address can add a subject or a second reader to the letter. */
export const addressLink = (address: string): View =>
  html`<a class="address" dir="ltr" href="mailto:${encodeURIComponent(address).replace('%40', '@')}">${address}</a>`;

async function askToDraw(contest: Contest): Promise<void> {
  if (await confirm(say('drawAsk', contest.name), `${say('drawOnce')} ${say('drawFlags')}`, say('drawNow'), 'primary'))
    await perform(draw(contest));
}

export const beforeDraw = (contest: Contest): View =>
  card(
    say('draw'),
    html`<p>${say('drawAbout', contest.winners)}</p>
      <p><b>${say('drawOnce')}</b> ${say('drawFlags')}</p>
      ${when(!contest.isFinal, () => note(say('drawWhen', date(contest.lastDay), contest.zone)))}
      <div class="actions">
        ${link(say('flags'), `#/flags?game=${contest.game}`, { icon: 'flag' })}
        ${when(contest.isFinal, () => button(say('makeDraw'), () => askToDraw(contest), { icon: 'cup', tone: 'primary' }))}
      </div>`,
  );

const winnerList = (winners: Winner[], before: number): View =>
  rows(
    winners,
    ({ lot }) => lot,
    ({ lot, player, address, isBanned }, index) =>
      html`${place(before + index + 1)}
        <div class="who">
          ${player ? playerLink(player) : html`<b>${say('gone')}</b>`}${address && addressLink(address)}
        </div>
        <small>${when(isBanned, () => tag(say('banned'), 'bad', 'ban'))} ${say('lot', lot)}</small>`,
  );

export function afterDraw({ id }: Contest, { at, lots, winners, reserves }: NonNullable<Standings['draw']>): View {
  return html`<section class="card winners">
    <h2>${say('winners')}</h2>
    <p class="soft">${say('drawnAt', moment(at), lots)}</p>
    ${winnerList(winners, 0)}
    ${when(
      reserves.length,
      () =>
        html`<details>
          <summary>${say('reserves')}</summary>
          <p class="soft">${say('reservesAbout')}</p>
          ${winnerList(reserves, winners.length)}
        </details>`,
    )}
    <div class="actions">${sheetLink(say('winnersSheet'), `admin/contests/${id}/winners.csv`)}</div>
  </section>`;
}

export function proofCard({ id, seedHash }: Contest): View {
  const address = `${BASE}draw.html?contest=${id}`;
  return card(
    say('proof'),
    html`<p class="soft">${say('proofAbout')}</p>
      <div class="pair">
        <div class="stack">
          <h3>${say('seedHash')}</h3>
          ${copyable(seedHash, say('seedHash'))}
        </div>
        <div class="stack">
          <h3>${say('publicPage')}</h3>
          ${copyable(address, say('publicPage'))}
        </div>
      </div>
      <div class="actions">${link(say('checkDraw'), address, { icon: 'tick' })}</div>`,
  );
}
