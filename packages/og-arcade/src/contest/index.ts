// A contest beside the day's board: a line on the game's own screens, its standings, and the way in.
import { html } from 'lit';
import { hear } from '../game.ts';
import { watchStorage } from '../keeping/storage.ts';
import { persistently } from '../line/patience.ts';
import { Icon, icon, isolated, type Page } from '../shell/parts.ts';
import { youLink } from '../views/you.ts';
import type { Visit } from '../visit.ts';
import { entryForm } from './entry.ts';
import { Standings } from './standings.ts';

export interface ContestViews {
  /** For the home screen and the result. */
  line(): unknown;
  /** For the top of the board's page. */
  tabs(): unknown;
  /** Call when a new day has begun. */
  read(): unknown;
}

export function offerContest(visit: Visit, openBoard: () => void): ContestViews {
  const { game, slug, panel, words, signal, outlet } = visit;
  const { say } = words;
  const { complain, contest: id } = outlet;
  const standings = new Standings({ slug, words, id, reader: () => visit.person, complain, changed });
  const read = persistently(signal, () => standings.load());
  let form: Page | undefined;

  function changed(): void {
    if (!standings.board && panel.page && [page, form].includes(panel.page)) void panel.close();
    panel.draw();
  }

  function open(): void {
    panel.open(page);
    void read();
  }

  const openForm = (): void =>
    panel.open((form = entryForm(visit, standings, () => standings.board && panel.open(page))));

  function tabs(): unknown {
    const isOurs = panel.page === page;
    return (
      standings.board &&
      html`<div class="line tabs">
        <button part="button" aria-pressed=${!isOurs} @click=${() => openBoard()}>${say('board')}</button>
        <button part="button" aria-pressed=${isOurs} @click=${open}>${say('contest')}</button>
      </div>`
    );
  }

  function ownView(): unknown {
    const { contest, entry } = standings.board!;
    const isOpen = contest.stage === 'open';
    if (entry)
      return html`<p class="aside" role="status">
          ${contest.winners ? say('yourLot', isolated(entry.lot)) : say('entered')}
        </p>
        ${isOpen ? html`<button part="button quiet" @click=${openForm}>${say('changeEntry')}</button>` : ''}`;
    if (!isOpen) return;
    if (contest.isAccountsOnly && !visit.person!.account) return html`<p class="empty">${say('accounts-only')}</p>`;
    return html`<button part="button primary" @click=${openForm}>${say('enter')}</button>`;
  }

  const page: Page = {
    title: () => standings.board!.contest.name,
    view: () => [tabs(), standings.view(ownView()), youLink(visit, open)],
  };

  visit.on('person', () => (standings.forget(), changed()));
  visit.on('refresh', read);
  hear(game, 'og-phase', signal, ({ phase, previous }) => phase === 'home' && previous !== 'loading' && read());
  watchStorage(signal, (key) => key.endsWith(':verdict') && read());

  function line(): unknown {
    if (!standings.board) return;
    const { contest, entry, you } = standings.board;
    const name = isolated(contest.name);
    const text = standings.news ?? (!entry ? say('enterIt', name) : you ? say('placedIn', name, you.place) : name);
    return html`<button part="button" class="contest" @click=${open}>${icon(Icon.Gift)}<span>${text}</span></button>`;
  }

  return { line, tabs, read };
}
