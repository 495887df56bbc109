// Mallet Ring online: opens or joins a room, and brings its page up whenever there is no match to play.
import { html } from 'lit';
import { hear } from '../game.ts';
import type { Refusal } from '../line/server.ts';
import type { Page } from '../shell/panel.ts';
import { Icon, icon, linked, linkTo } from '../shell/parts.ts';
import { youLink } from '../views/you.ts';
import type { Visit } from '../visit.ts';
import type { OnlineGame, Summary } from './api.ts';
import { Connection } from './connection.ts';
import { LeaderTables } from './leaders.ts';
import { roomView, roster, waiting } from './room.ts';
import { type RoomWords, TEXTS } from './words.ts';

function setAddress(room?: string): void {
  const address = new URL(location.href);
  if (room) address.searchParams.set('room', room);
  else address.searchParams.delete('room');
  history.replaceState(history.state, '', address);
}

export function offerRooms(visit: Visit): void {
  const [{ panel, signal }, game] = [visit, visit.game as OnlineGame];
  const words: RoomWords = visit.words.with(TEXTS);
  const { say, explain } = words;
  const leaders = new LeaderTables(visit, words);
  let connection: Connection | undefined;
  /** The room that the page was opened for, or that was last left. */
  let invitation = linked('room');

  function open(problem = ''): void {
    panel.open(page, problem);
    if (!connection) void leaders.load();
  }

  function changed(before?: Summary): void {
    if (connection!.summary?.isPlaying && !before?.isPlaying) void panel.close();
    panel.draw();
  }

  function leave(why?: Refusal): void {
    const left = connection;
    // The server may end it in the middle of a match.
    if (why) panel.shield();
    invitation = why && why.reason !== 'replaced' ? undefined : left?.room;
    connection = undefined;
    left?.close();
    panel.element.toggleAttribute('in-room', false);
    setAddress();
    open(why && explain(why));
  }

  async function join(room: string): Promise<void> {
    connection = new Connection(game, visit.person!, room, { changed, ended: leave });
    panel.element.toggleAttribute('in-room', true);
    setAddress(room);
    open();
  }

  const openRoom = (): unknown =>
    panel.attempt(async () => join((await visit.person!.askAsPlayer<{ room: string }>('POST', 'rooms')).room), explain);
  const accept = (): Promise<void> => panel.attempt(() => join(invitation!), explain);
  const order = (content: object): Promise<void> =>
    panel.attempt(() => connection!.person.ask('POST', `rooms/${connection!.room}/orders`, { content }), explain);
  const goBack = async (): Promise<void> => {
    await panel.close();
    if (game.phase === 'paused') game.resume();
    else game.play();
  };

  const page: Page = {
    title: () => (connection?.summary ? say('roomOf', `\u2068${connection.summary.owner}\u2069`) : say('online')),
    view() {
      if (!connection)
        return html`<p>${say('onlineAbout')}</p>
          ${invitation && html`<button part="button primary" data-first @click=${accept}>${say('joinRoom')}</button>`}
          <button part="button ${invitation ? '' : 'primary'}" data-first @click=${openRoom}>${say('openRoom')}</button>
          ${leaders.view()}${youLink(visit, open)}`;
      const { summary, isUp } = connection;
      return html`${isUp ? '' : html`<p class="empty">${say('connecting')}</p>`}
        ${summary && roomView(summary, { say, link: linkTo(game.challengeUrl, 'room', summary.room), order, goBack, redraw: panel.draw })}
        <button part="button quiet" @click=${() => leave()}>${say('leaveRoom')}</button>`;
    },
  };

  const button = (): unknown =>
    html`<button part="button" @click=${() => open()}>
      ${icon(Icon.People)}${say(connection ? 'room' : 'online')}
    </button>`;
  const again = (): unknown => {
    const { summary } = connection!;
    const start = (): unknown => order({ order: 'start' }).then(() => panel.problem && open(panel.problem));
    if (!summary?.isYours) return summary && html`<p>${waiting(summary, say)}</p>`;
    return !summary.isPlaying ? html`<button part="button primary" @click=${start}>${say('again')}</button>` : '';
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
      ? roster(connection.summary, say)
      : html`<p class="banner" role="status">${say('connecting')}</p>`;
  });
  hear(game, 'og-phase', signal, ({ phase, previous }) => {
    if (!connection || phase !== 'home' || previous === 'loading' || game.phase !== 'home') return;
    panel.shield();
    open();
  });

  signal.addEventListener('abort', () => connection?.close());
  visit.on('person', () => {
    if (connection) leave();
    else if (invitation && linked('room')) void accept().then(() => panel.problem && open(panel.problem));
  });
}
