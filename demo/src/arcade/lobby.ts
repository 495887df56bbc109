// Mallet Ring online: opens or joins a room, and brings its page up whenever there is no match to play.
import { html } from 'lit/html.js';
import type { MalletRing } from '../../../packages/game-mallet-ring/src/element.ts';
import type { Account } from './account.ts';
import { ask, type Refusal, type Summary } from './api.ts';
import { Connection } from './connection.ts';
import { LeaderTables } from './leaders.ts';
import { Icon, icon, type Page, type Panel } from './panel.ts';
import { roomView, roster, waiting } from './room.ts';
import { explain, say } from './words.ts';

function setAddress(room?: string): void {
  const address = new URL(location.href);
  if (room) address.searchParams.set('room', room);
  else address.searchParams.delete('room');
  history.replaceState(null, '', address);
}

export function offerRooms(game: MalletRing, panel: Panel, account: Account): void {
  const leaders = new LeaderTables(panel);
  let connection: Connection | undefined;
  /** The room that the page was opened for, or that was last left. */
  let invitation = /[?&]room=([\w-]+)/.exec(location.search)?.[1];

  function open(problem = ''): void {
    panel.open(page, problem);
    if (!connection) void leaders.load();
  }

  function changed(before?: Summary): void {
    if (connection!.summary?.isPlaying && !before?.isPlaying) panel.close();
    panel.draw();
  }

  function leave(why?: Refusal): void {
    const left = connection;
    // The server may end it in the middle of a match.
    if (why) panel.shield();
    invitation = why && why.reason !== 'replaced' ? undefined : left?.room;
    connection = undefined;
    left?.close();
    game.classList.remove('in-room');
    setAddress();
    open(why && explain(why));
  }

  async function join(room: string): Promise<void> {
    connection = new Connection(game, room, { changed, ended: leave });
    game.classList.add('in-room');
    setAddress(room);
    open();
  }

  const openRoom = (): unknown =>
    panel.attempt(() => account.require(async () => join((await ask<{ room: string }>('POST', 'rooms')).room)));
  const accept = (): Promise<void> => panel.attempt(() => account.require(() => join(invitation!)));
  const order = (content: object): Promise<void> =>
    panel.attempt(() => ask('POST', `rooms/${connection!.room}/orders`, content));
  const goBack = (): void => {
    panel.close();
    if (game.phase === 'paused') game.resume();
    else game.play();
  };

  const page: Page = {
    title: () => (connection?.summary ? say('roomOf', `\u2068${connection.summary.owner}\u2069`) : say('online')),
    view() {
      if (!connection)
        return html`<p>${say('onlineAbout')}</p>
          ${invitation && html`<button class="button main" data-first @click=${accept}>${say('joinRoom')}</button>`}
          <button class="button ${invitation ? '' : 'main'}" data-first @click=${openRoom}>${say('openRoom')}</button>
          ${leaders.view()}${account.link(open)}`;
      const { summary, isUp } = connection;
      return html`${isUp ? '' : html`<p class="empty">${say('connecting')}</p>`}
        ${summary && roomView(summary, { order, goBack, redraw: panel.draw })}
        <button class="quiet" @click=${() => leave()}>${say('leaveRoom')}</button>`;
    },
  };

  const button = (): unknown =>
    html`<button class="button" @click=${() => open()}>
      ${icon(Icon.People)}${say(connection ? 'room' : 'online')}
    </button>`;
  const again = (): unknown => {
    const { summary } = connection!;
    const start = (): unknown => order({ order: 'start' }).then(() => panel.problem && open(panel.problem));
    if (!summary?.isYours) return summary && html`<p>${waiting(summary)}</p>`;
    return !summary.isPlaying ? html`<button class="button main" @click=${start}>${say('again')}</button>` : '';
  };
  panel.place('hero-create', button);
  panel.place(
    'pause-create',
    () => connection && [connection.summary?.isPlaying ? html`<p>${say('botPlays')}</p>` : '', button()],
  );
  panel.place('result-create', () => [connection && again(), button()]);
  panel.place('', () => {
    if (!connection?.summary?.isPlaying || !['playing', 'watching'].includes(game.phase)) return;
    return connection.isUp
      ? roster(connection.summary)
      : html`<p class="dropped" role="status">${say('connecting')}</p>`;
  });
  game.addEventListener('og-phase', ({ detail: { phase, previous } }) => {
    if (!connection || phase !== 'home' || previous === 'loading' || game.phase !== 'home') return;
    panel.shield();
    open();
  });

  if (invitation) void accept().then(() => panel.problem && open(panel.problem));
}
