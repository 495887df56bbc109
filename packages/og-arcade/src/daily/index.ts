// One daily game: its ranked rounds, its board and its leagues.
import { html } from 'lit';
import { offerContest } from '../contest/index.ts';
import type { League, Row } from '../line/api.ts';
import { randomKey } from '../line/server.ts';
import { Icon, icon, isolated, linked, linkLine, linkTo, type Page, submitted } from '../shell/parts.ts';
import { Boards } from '../views/boards.ts';
import { explainName, openYou, youLink } from '../views/you.ts';
import type { Visit } from '../visit.ts';
import { Loan } from './loan.ts';
import { Ranking } from './ranking.ts';
import { shareThroughArcade } from './sharing.ts';
import { standing } from './standing.ts';

export function offerDaily(visit: Visit): void {
  const { game, slug, panel, words, signal, courier } = visit;
  const { say } = words;
  const ranking = new Ranking(visit);
  const loan = new Loan(
    game,
    signal,
    () => ranking.apply(),
    () => panel.open(page),
  );
  const hostsBase = shareThroughArcade(visit, () => !!ranking.today.day && !courier.isHeldUp);
  const boards = new Boards(slug, () => visit.person, words, panel.draw);
  const contest = offerContest(visit, open);
  ranking.today.addEventListener('turn', contest.read);
  let invitation = linked('league');
  boards.league = invitation;

  function open(day?: number): void {
    boards.league ??= visit.outlet.league();
    boards.day = day;
    panel.open(page);
    void boards.load();
  }

  async function replayOf({ run }: Row): Promise<string> {
    const { replay } = await visit.person!.ask<{ replay: string }>('GET', `runs/${run}`);
    await panel.close();
    return replay;
  }

  const rowButton = (label: string, sign: Icon, action: () => Promise<void>): unknown =>
    html`<button part="button quiet" title=${label} aria-label=${label} @click=${() => panel.attempt(action)}>
      ${icon(sign)}
    </button>`;
  const rowButtons = (row: Row): unknown => [
    rowButton(say('watch', row.name), Icon.Watch, async () => loan.watch(await replayOf(row), row.name)),
    rowButton(say('race', row.name), Icon.Race, async () =>
      loan.play({ ...earlierDay(), ghosts: 'on', ghost: await replayOf(row) }),
    ),
  ];

  /** The inputs that deal the day on show, if that isn't today. */
  function earlierDay(): object | undefined {
    const { day, today, seed } = boards.board ?? {};
    if (day !== today && seed != null) return { seed, label: words.date(day!) };
  }

  const change = (method: 'PUT' | 'DELETE', { id }: League): Promise<void> =>
    panel.attempt(async () => {
      await visit.person!.askAsPlayer(method, `leagues/${id}/me`);
      if (method === 'DELETE') boards.league = '';
      await boards.load();
    });

  function leagueMaker(): Page {
    const key = randomKey();
    const make = ({ name }: Record<string, string>): unknown =>
      panel.attempt(async () => {
        boards.league = (await visit.person!.askAsPlayer<League>('POST', 'leagues', { content: { name }, key })).id;
        open();
      }, explainName(words));
    return {
      title: () => say('newLeague'),
      view: () =>
        html`<p>${say('leagueAbout')}</p>
          <form class="line" @submit=${submitted(make)}>
            <input
              name="name"
              aria-label=${say('leagueName')}
              placeholder=${say('leagueName')}
              dir="auto"
              autocomplete="off"
              required
              data-first
            />
            <button part="button primary">${say('ok')}</button>
          </form>`,
    };
  }

  const page: Page = {
    title: () => boards.title,
    view() {
      const [league, practice] = [boards.table?.league, earlierDay()];
      const practise = (): unknown => panel.close().then(() => loan.play(practice!));
      const { isSealed } = boards.board ?? {};
      return html`${contest.tabs()}
      ${
        league && !league.isMember
          ? html`<button part="button primary" @click=${() => change('PUT', league)}>${say('joinLeague')}</button>`
          : ''
      }
      ${practice && html`<button part="button primary" @click=${practise}>${say('practise')}</button>`}
      ${boards.view((row) => (isSealed && !row.isYou ? undefined : rowButtons(row)))}
      ${isSealed && boards.board!.players ? html`<p class="aside">${say('sealed')}</p>` : ''}
      ${
        league?.isMember
          ? html`<p class="aside">${say('leagueLink')}</p>
              ${linkLine(linkTo(hostsBase(), 'league', league.id), say('link'), say('copyLink'), say('copied'))}
              <button part="button quiet" @click=${() => change('DELETE', league)}>${say('leaveLeague')}</button>`
          : ''
      }
      ${boards.board && html`<button part="button" @click=${() => panel.open(leagueMaker())}>${icon(Icon.People)}${say('newLeague')}</button>`}
      ${youLink(visit, open)}`;
    },
  };

  visit.on('person', () => boards.forget());
  visit.on('refresh', () => panel.page === page && boards.load());
  panel.place('standing', () => {
    const place = visit.person && standing(visit, ranking, open, () => openYou(visit, () => panel.close()));
    return place && [place, contest.line()];
  });
  panel.place(
    '',
    () => loan.watched && html`<p class="banner" role="status">${say('watchingRun', isolated(loan.watched))}</p>`,
  );
  // Someone who is in the league already has come by its link to play.
  visit.on('person', async () => {
    if (!invitation) return;
    const { person } = visit;
    await boards.load();
    if (person !== visit.person) return;
    invitation = undefined;
    if (!boards.table?.league.isMember && ['loading', 'home'].includes(game.phase)) panel.open(page);
  });
}
