// Every contest, with the deleted ones folded away.
import { html } from 'lit';
import { BASE } from '../../line/api.ts';
import type { Contest } from '../../line/types.ts';
import { empty, link, tag, title, when } from '../../ui/parts.ts';
import type { View } from '../../ui/redraw.ts';
import type { Screen } from '../../ui/route.ts';
import { Source } from '../../ui/source.ts';
import { date, say } from '../../ui/words.ts';

const TONES = { before: 'plain', open: 'good', ended: 'warn', drawn: 'plain' } as const;

export const stageTag = ({ stage, isDeleted }: Contest): View =>
  isDeleted ? tag(say('deleted'), 'bad') : tag(say(`stage.${stage}`), TONES[stage]);

export const gameAndDays = ({ game, firstDay, lastDay }: Contest): string =>
  `${say(game)} · ${say('fromTo', date(firstDay), date(lastDay))}`;

export function contestCards(contests: Contest[]): View {
  const each = (contest: Contest): View =>
    html`<a class="card contest" href="#/contests/${contest.id}">
      <img src="${BASE}pictures/${contest.game}.jpg" alt="" />
      <div>
        <h2><bdi>${contest.name}</bdi></h2>
        <p class="soft">${gameAndDays(contest)}</p>
        <p>${stageTag(contest)} ${tag(say('entrants', contest.entrants))}</p>
      </div>
    </a>`;
  return html`<div class="stack">${contests.map(each)}</div>`;
}

export function contestsScreen(): Screen {
  const source = new Source<{ contests: Contest[] }>(() => 'admin/contests');
  return () =>
    html`${title(say('contests'), say('contestsAbout'), link(say('newContest'), '#/contests/new', { icon: 'plus', tone: 'primary' }))}
    ${source.view(({ contests }) => {
      const [kept, deleted] = [false, true].map((wanted) =>
        contests.filter(({ isDeleted }) => isDeleted === wanted),
      ) as [Contest[], Contest[]];
      return html`${kept.length ? contestCards(kept) : empty('cup', say('noContests'))}
      ${when(
        deleted.length,
        () =>
          html`<details>
            <summary>${say('deletedContests', deleted.length)}</summary>
            ${contestCards(deleted)}
          </details>`,
      )}`;
    })}`;
}
