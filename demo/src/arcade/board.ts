// A daily game's board: the top ten, the player's own place, and the way to a ranked attempt.
import { html } from 'lit/html.js';
import type { AnyGame } from '../dom.ts';
import type { Account } from './account.ts';
import { ask, type Board, type Row } from './api.ts';
import { Contest } from './contest.ts';
import { Icon, icon, type Page, type Panel } from './panel.ts';
import { explain, figure, say } from './words.ts';

export function offerBoard(game: AnyGame, slug: string, panel: Panel, account: Account): void {
  const contest = new Contest(game, slug, panel);
  let board: Board | undefined;

  async function open(): Promise<void> {
    board = undefined;
    panel.open(page, contest.missedNews);
    contest.missedNews = '';
    try {
      board = await ask<Board>('GET', `daily/${slug}`);
    } catch (problem) {
      panel.problem = explain(problem);
    }
    panel.draw();
  }

  const row = ({ place, name, score, run, isYou }: Row): unknown =>
    html`<li class=${isYou ? 'you' : ''} aria-current=${isYou}>
      <b class="place">${figure(place)}</b>
      <bdi>${name}</bdi>
      <b>${figure(score)}</b>
      ${(['watch', 'race'] as const).map(
        (verb) =>
          html`<button
            class="quiet"
            title=${say(verb, name)}
            aria-label=${say(verb, name)}
            @click=${() => panel.attempt(() => contest[verb](run))}
          >
            ${icon(verb === 'watch' ? Icon.Watch : Icon.Race)}
          </button>`,
      )}
    </li>`;

  const view = ({ top, you, attemptsLeft: left }: Board): unknown => {
    const attemptsLeft = left || +contest.tickets.isOwed;
    const play = (): unknown => panel.attempt(() => account.require(() => contest.attempt(attemptsLeft)));
    const rows = you && !top.some(({ isYou }) => isYou) ? [...top, you] : top;
    return html`<p>${say(attemptsLeft ? 'boardAbout' : 'no-attempts-left')}</p>
      ${attemptsLeft ? html`<button class="button main" @click=${play}>${say('playRanked', attemptsLeft)}</button>` : ''}
      ${
        rows.length
          ? html`<ol class="rows">
              ${rows.map(row)}
            </ol>`
          : html`<p class="empty">${say('emptyBoard')}</p>`
      }
      ${account.link(open)}`;
  };
  const page: Page = {
    title: () => say('board'),
    view: () => (board ? view(board) : html`<p class="empty">${panel.problem ? '' : say('loading')}</p>`),
  };

  const button = (key: 'ranked' | 'board'): unknown =>
    html`<button class="button" @click=${open}>${icon(Icon.Cup)}${say(key)}</button>`;
  const news = (): unknown => html`<p role="status">${contest.news}</p>`;
  panel.place('hero-create', () => button('ranked'));
  panel.place('pause-create', news);
  panel.place('result-create', () => [news(), button(game.classList.contains('lent') ? 'board' : 'ranked')]);
}
