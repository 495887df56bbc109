// How the arcade is doing, and anything that is wrong with it.
import { html } from 'lit';
import { BASE } from '../line/api.ts';
import type { Contest, Problem, Run, Today } from '../line/types.ts';
import type { Key } from '../text/index.ts';
import { card, link, note, sheetLink, tabs, title, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import { query, type Screen, setQuery } from '../ui/route.ts';
import { Source } from '../ui/source.ts';
import { figure, isKey, longDate, moment, say } from '../ui/words.ts';
import { chart } from './chart.ts';
import { contestCards } from './contests/list.ts';
import { session } from './session.ts';

const SPANS = ['14', '30', '90'];

function problem({ kind, setting, message, count, lastAt }: Problem): View {
  const key = `problem.${kind}`;
  return note(
    html`<p>${say(isKey(key) ? key : 'problem.other')}</p>
      <p class="soft">${say('problemCount', count, moment(lastAt))}</p>
      <details>
        <summary>${say('forHost')}</summary>
        <code dir="ltr" lang="en">${setting && `${setting}\n`}${message}</code>
      </details>`,
    'warn',
  );
}

function tiles({ days, rooms }: Today): View {
  const [today, yesterday] = [days.at(-1)!, days.at(-2)!];
  const tile = (name: Key, value: number, about: string): View =>
    html`<div class="tile ${name}">
      <dt>${say(name)}</dt>
      <dd class="figure">${figure(value)}</dd>
      <dd class="soft">${about}</dd>
    </div>`;
  return html`<dl class="tiles">
    ${(['players', 'rounds', 'returned'] as const).map((name) => tile(name, today[name], say('yesterday', yesterday[name])))}
    ${tile('rooms', rooms.open, say('inRooms', rooms.people))}
  </dl>`;
}

function firstSteps(): View {
  const step = (text: Key, action: View): View =>
    html`<li>
      <p>${say(text)}</p>
      ${action}
    </li>`;
  return card(
    say('first'),
    html`<ol class="steps">
      ${step('firstPlay', link(say('openGame'), BASE, { icon: 'play' }))}
      ${step('firstContest', link(say('newContest'), '#/contests/new', { icon: 'cup', tone: 'primary' }))}
      ${step('firstInvite', link(say('invite'), '#/staff', { icon: 'key' }))}
    </ol>`,
  );
}

export function todayScreen(): Screen {
  const span = (): string => SPANS.find((days) => days === query('days')) ?? '30';
  const source = new Source<Today>(() => `admin/today?days=${SPANS.at(-1)}`);
  const contests = new Source<{ contests: Contest[] }>(() => 'admin/contests');
  const flags = new Source<{ runs: Run[] }>(() => 'admin/flags');

  function charts(today: Today): View {
    const days = today.days.slice(-span());
    const spans = SPANS.map((days): [string, string] => [days, say('days', +days)]);
    return html`<div class="bar">
        ${tabs(say('span'), spans, span(), (days) => setQuery({ days }))}${sheetLink(say('numbersSheet'), 'admin/numbers.csv')}
      </div>
      ${chart(days, 'players')}
      <div class="pair">${chart(days, 'rounds')}${chart(days, 'returned')}</div>`;
  }

  return () => {
    const current = contests.read()?.contests.filter(({ stage, isDeleted }) => !isDeleted && stage !== 'drawn') ?? [];
    return html`${title(say('today'), longDate(source.read()?.today ?? session.today), flags.read()?.runs.length && link(say('flags'), '#/flags', { icon: 'flag' }))}
    ${source.view((today) => {
      const hasPlay = today.days.some(({ players }) => players);
      return html`${when(today.problems.length, () => card(say('problems'), today.problems.map(problem)))}
      ${tiles(today)} ${when(!hasPlay, firstSteps)} ${when(current.length, () => contestCards(current.slice(0, 2)))}
      ${when(hasPlay, () => charts(today))} ${when(!today.problems.length, () => note(say('allWell'), 'good'))}`;
    })}`;
  };
}
