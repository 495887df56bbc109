// A game's board for a day, and the runs that are hidden from it.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { withQuery } from '../line/api.ts';
import { type Game, GAMES, type Paged, type Run } from '../line/types.ts';
import { dayOf, daysAfter, isoOf } from '../ui/days.ts';
import { icon } from '../ui/icons.ts';
import { card, caveat, empty, rows, tabs, title, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import { query, type Screen, setQuery } from '../ui/route.ts';
import { Pages } from '../ui/source.ts';
import { say } from '../ui/words.ts';
import { runRow } from './runs.ts';
import { session } from './session.ts';

const game = (): Game => GAMES.find((slug) => slug === query('game')) ?? GAMES[0];
const isDay = (day: number): boolean => day >= 20000101 && day <= session.today;
const day = (): number => (isDay(+query('day')) ? +query('day') : session.today);

function dayPicker(): View {
  // A year that is half typed is no day yet.
  const choose = (day: number): unknown => isDay(day) && setQuery({ game: game(), day });
  const step = (days: number, label: string, sign: 'back' | 'on'): View => {
    const other = daysAfter(day(), days);
    return html`<button
      class="button"
      data-repeats
      aria-label=${label}
      aria-disabled=${!isDay(other)}
      @click=${() => choose(other)}
    >
      ${icon(sign)}
    </button>`;
  };
  return html`<div class="control">
    ${step(-1, say('earlier'), 'back')}
    <input
      type="date"
      aria-label=${say('day')}
      max=${isoOf(session.today)}
      .value=${live(isoOf(day()))}
      @change=${({ target }: Event) => choose(dayOf((target as HTMLInputElement).value))}
    />
    ${step(1, say('later'), 'on')}
  </div>`;
}

const list = (runs: Run[]): View =>
  rows(
    runs,
    ({ id }) => id,
    (run) => runRow(run),
  );

export function boardsScreen(): Screen {
  const path = (end: string) => () => withQuery(`admin/boards/${game()}${end}`, { day: day() });
  const board = new Pages<'rows', Paged & { players: number; rows: Run[] }>('rows', path(''));
  const hidden = new Pages<'runs', Paged & { runs: Run[] }>('runs', path('/hidden'));
  return () => {
    const games = GAMES.map((slug): [Game, string] => [slug, say(slug)]);
    const runs = hidden.read()?.runs ?? [];
    return html`${title(say('boards'), say('boardsAbout'))}
      <div class="bar">
        ${tabs(say('game'), games, game(), (game) => setQuery({ game, day: query('day') }))}${dayPicker()}
      </div>
      ${board.view(({ players, rows }) =>
        rows.length
          ? card(say('playerCount', players), html`${list(rows)}${board.more()}`)
          : empty('boards', say('emptyBoard')),
      )}
      ${when(runs.length, () => card(say('hiddenRuns'), html`${list(runs)}${hidden.more()}`))} ${caveat()}`;
  };
}
