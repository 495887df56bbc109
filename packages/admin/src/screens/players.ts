// Finds players.
import { html } from 'lit';
import { withQuery } from '../line/api.ts';
import type { Paged, Player } from '../line/types.ts';
import { empty, playerLink, rows, tabs, tag, title, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import { query, type Screen, setQuery } from '../ui/route.ts';
import { Pages } from '../ui/source.ts';
import { say } from '../ui/words.ts';
import { standInTag } from './runs.ts';

const PAUSE_MS = 250;

export const playerTags = (player: Player): View =>
  html`${tag(say(player.kind))} ${when(player.isBanned, () => tag(say('banned'), 'bad', 'ban'))}
  ${when(player.isNameLocked, () => tag(say('locked'), 'warn', 'lock'))} ${standInTag(player)}`;

const row = (player: Player): View =>
  html`<div class="who">${playerLink(player)}</div>
    <small>${playerTags(player)}</small>`;

export function playersScreen(): Screen {
  const path = (): string => withQuery('admin/players', { q: query('q').trim(), banned: query('banned') && 'true' });
  const source = new Pages<'players', Paged & { players: Player[] }>('players', path);
  const typed = query('q');
  let timer: ReturnType<typeof setTimeout>;

  function search({ target }: Event): void {
    const box = target as HTMLInputElement;
    clearTimeout(timer);
    timer = setTimeout(() => box.isConnected && setQuery({ q: box.value }), PAUSE_MS);
  }

  return () => {
    const lists: [string, string][] = [
      ['', say('everyone')],
      ['true', say('banned')],
    ];
    const none = query('q') ? 'nobodyFound' : query('banned') ? 'nobodyBanned' : 'nobodyYet';
    return html`${title(say('players'), say('searchAbout'))}
      <div class="bar">
        <input
          type="search"
          aria-label=${say('search')}
          placeholder=${say('search')}
          maxlength="254"
          value=${typed}
          @input=${search}
        />
        ${tabs(say('players'), lists, query('banned'), (banned) => setQuery({ banned }))}
      </div>
      ${source.view(({ players }) =>
        players.length
          ? html`<div class="card">${rows(players, ({ id }) => id, row)}${source.more()}</div>`
          : empty('players', say(none)),
      )}`;
  };
}
