// The runs that are worth a look.
import { html } from 'lit';
import { perform } from '../acts/act.ts';
import { dismiss } from '../acts/moderation.ts';
import { withQuery } from '../line/api.ts';
import { GAMES, type Paged, type Run } from '../line/types.ts';
import { button, caveat, empty, playerLink, rows, tabs, title } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import { query, type Screen, setQuery } from '../ui/route.ts';
import { Pages } from '../ui/source.ts';
import { figure, say } from '../ui/words.ts';
import { aboutRun, banButton, gameAndDay, hideButton, reasons, watchLink } from './runs.ts';

export const fineButton = (run: Run): View =>
  button(say('looksFine'), () => perform(dismiss(run.id, run.player.name, true)), {
    icon: 'tick',
    about: aboutRun(run),
  });

const row = (run: Run): View =>
  html`<div class="who">${playerLink(run.player)}<small>${gameAndDay(run)}</small></div>
    <span class="figure">${figure(run.score)}</span>
    ${reasons(run)}
    <div class="actions wide">${watchLink(run)}${fineButton(run)}${hideButton(run)}${banButton(run.player)}</div>`;

export function flagsScreen(): Screen {
  const game = (): string => GAMES.find((slug) => slug === query('game')) ?? '';
  const source = new Pages<'runs', Paged & { runs: Run[] }>('runs', () => withQuery('admin/flags', { game: game() }));
  return () => {
    const games: [string, string][] = [
      ['', say('allGames')],
      ...GAMES.map((slug): [string, string] => [slug, say(slug)]),
    ];
    return html`${title(say('flags'), say('flagsAbout'))}
      <div class="bar">${tabs(say('game'), games, game(), (game) => setQuery({ game }))}</div>
      ${source.view(({ runs }) =>
        runs.length
          ? html`<div class="apart">${rows(runs, ({ id }) => id, row)}${source.more()}</div>`
          : empty('tick', say('noFlags')),
      )}
      ${caveat()}`;
  };
}
