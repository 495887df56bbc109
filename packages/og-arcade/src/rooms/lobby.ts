// Mallet Ring online: finds, opens or joins a room, and brings its page up whenever there is no match to play.
import { html } from 'lit';
import { hear } from '../game.ts';
import type { Refusal } from '../line/server.ts';
import { Icon, icon, type Page } from '../shell/parts.ts';
import { youLink } from '../views/you.ts';
import type { Visit } from '../visit.ts';
import { linkedRoom, setAddress } from './address.ts';
import type { OnlineGame, Summary } from './api.ts';
import { Connection } from './connection.ts';
import { LeaderTables } from './leaders.ts';
import { absentWinner, line } from './news.ts';
import { ownerOf } from './people.ts';
import { restyle } from './restyle.ts';
import { button, RoomViews } from './room.ts';
import { type RoomWords, TEXTS } from './words.ts';

export function offerRooms(visit: Visit): void {
  const [{ panel, signal }, game] = [visit, visit.game as OnlineGame];
  const words: RoomWords = visit.words.with(TEXTS);
  const { say, explain } = words;
  const leaders = new LeaderTables(visit, words);
  const views = new RoomViews(panel, words, { playOn, goBack });
  const labelCounts = restyle(panel);
  let connection: Connection | undefined;
  /** The room that was last left. */
  let invitation: string | undefined;
  /** The round that last ended was a room's match, and not one against bots between them. */
  let wasOnline = false;

  function open(problem = ''): void {
    panel.open(connection ? roomPage : menuPage, problem);
    void leaders.load();
  }

  /** Opens a page that the player didn't ask for. */
  function interrupt(problem?: string): void {
    panel.shield();
    open(problem);
  }

  /** The game takes a bot's win for the player's, so the room's page stands in for its result. */
  function disownBotsWin(): void {
    const summary = connection?.summary;
    if (wasOnline && game.phase === 'result' && summary && !summary.isPlaying && absentWinner(summary)?.isYou)
      game.home();
  }

  function changed(summary: Summary, before?: Summary): void {
    const { isPlaying, last } = summary;
    const hasEnded = before && last?.number !== before.last?.number;
    if (isPlaying && (hasEnded || !before?.isPlaying) && !connection!.isBystander) void panel.close();
    else if (hasEnded && game.phase === 'home' && !panel.page && !connection!.isBystander) interrupt();
    if (last?.counts && !last.isPending && (hasEnded || before?.last?.isPending)) void leaders.load();
    disownBotsWin();
  }

  function enter(room?: string): void {
    connection?.close(true);
    const client = { changed, redraw: panel.draw, ended: leave, outdated };
    connection = room ? new Connection(game, visit.person!, room, client) : undefined;
    panel.element.toggleAttribute('in-room', !!room);
    setAddress(room);
  }

  function outdated(page: string, arcade: string): void {
    const cure = 'Load the game and the tag from the arcade, or upgrade them together.';
    visit.outlet.complain('bad-server', `The game is version ${page} and the arcade ${arcade}. ${cure}`);
    invitation = undefined;
    enter();
    interrupt(say('outdated', page, arcade));
  }

  function leave(why?: Refusal): void {
    const { room, summary } = connection!;
    invitation = summary?.isQuick || (why && why.reason !== 'replaced') ? undefined : room;
    enter();
    // A quick room closes once nobody plays in it, which is no news.
    if (why && summary?.isQuick && !summary.isPlaying && !panel.page) return panel.draw();
    if (why) interrupt(explain(why));
    else open();
  }

  function join(room: string): void {
    if (room !== connection?.room) enter(room);
    open();
  }

  const askFor = (path: string): Promise<void> =>
    panel.attempt(async () => {
      const { person } = visit;
      const { room } = await person!.askAsPlayer<{ room: string }>('POST', path);
      if (person === visit.person && !signal.aborted) join(room);
    }, explain);

  async function playOn(): Promise<void> {
    const { isQuick, isYours } = connection!.summary!;
    if (!isQuick && !isYours) return open();
    await (isQuick ? askFor('quick-match') : panel.attempt(() => connection!.order({ order: 'start' }), explain));
    if (panel.problem) open(panel.problem);
  }

  async function goBack(): Promise<void> {
    await panel.close();
    if (game.phase === 'paused') game.resume();
    else game.play();
  }

  const menuPage: Page = {
    title: () => say('online'),
    view: () => [
      invitation && button(say('joinRoom'), () => join(invitation!), 'primary'),
      button(say('quickMatch'), () => askFor('quick-match'), invitation ? '' : 'primary'),
      button(say('openRoom'), () => askFor('rooms')),
      leaders.view(),
      youLink(visit, open),
    ],
  };

  /** A room learns a player's name as they come in. */
  function backRenamed(): void {
    connection?.renew();
    open();
  }

  const roomPage: Page = {
    title() {
      const summary = connection?.summary;
      return !summary ? say('room') : summary.isQuick ? say('quickMatch') : say('roomOf', ownerOf(summary));
    },
    view: () =>
      connection && [
        views.page(connection),
        html`<details>
          <summary>${say('leaders')}</summary>
          ${leaders.view()}
        </details>`,
        youLink(visit, backRenamed),
        button(say('leaveRoom'), () => leave(), 'quiet'),
      ],
  };

  const opener = (): unknown =>
    html`<button part="button" @click=${() => open()}>
      ${icon(Icon.People)}${say(connection ? 'room' : 'online')}
    </button>`;
  panel.place('hero-create', opener);
  panel.place('result-create', opener);
  panel.place('standing', () => {
    if (game.phase !== 'result') return line(leaders.own(2));
    return wasOnline && connection?.summary && views.result(connection);
  });
  panel.place(
    'pause-create',
    () => connection && [connection.isInMatch ? [line(leaders.own()), line(say('botPlays'))] : '', opener()],
  );
  panel.place('', () => {
    labelCounts(say('againstBots'), !!connection?.isInMatch && game.phase === 'paused');
    return connection && views.overlay(connection);
  });

  game.addEventListener('og-knockout', panel.draw, { signal });
  hear(game, 'og-round-end', signal, (end) => (wasOnline = 'online' in end));
  hear(game, 'og-phase', signal, ({ phase, previous }) => {
    disownBotsWin();
    if (connection && phase === 'home' && previous !== 'loading' && game.phase === 'home')
      interrupt(panel.page && panel.problem);
  });
  signal.addEventListener('abort', () => {
    connection?.close();
    panel.element.removeAttribute('in-room');
  });
  const refresh = (): unknown => visit.person?.isPlayer && leaders.load();
  visit.on('refresh', refresh);
  visit.on('person', welcome);
  if (!visit.person) return;
  welcome();
  refresh();

  function welcome(): void {
    const room = connection?.room ?? linkedRoom();
    // A visitor who signs in stays. Anyone else who takes over the browser is asked first.
    if (connection && !visit.person!.account) return leave();
    if (!room) return;
    enter(room);
    open();
  }
}
