// Carries a room's bytes between the game and the server, and comes back by itself when the line drops.
import { hear } from '../game.ts';
import type { Person } from '../keeping/person.ts';
import { Refusal } from '../line/server.ts';
import type { OnlineGame, Summary } from './api.ts';
import { youIn } from './people.ts';

/** The close reasons after which coming back would be wrong, each with the key of its text. */
const FINAL: Record<string, string> = {
  closed: 'no-room',
  replaced: 'replaced',
  full: 'full',
  banned: 'banned',
  erased: 'put-out',
};
const RETRY_MS = [200, 1000, 2000, 4000];
/** A room's messages never stop, so a line that is quiet for this many seconds is dead, though it may not say so. */
const QUIET_SECONDS = 5;
/** If the server answers requests, but this many sockets in a row get no word from it, something on the way stops them. */
const MOST_DEAD_SOCKETS = 3;

export interface ConnectionClient {
  /** `before` is the summary that this one follows, if any. */
  changed(summary: Summary, before?: Summary): void;
  redraw(): void;
  /** It must then be closed. */
  ended(why: Refusal): void;
  /** The game and the arcade have these versions, and don't understand each other. It must then be closed. */
  outdated(page: string, arcade: string): void;
}

export class Connection {
  summary?: Summary;
  isUp = false;
  /** When a quick match is due, by `performance.now()`. */
  startsAt?: number;
  readonly #life = new AbortController();
  readonly #watchdog = setInterval(() => ++this.#quiet === QUIET_SECONDS && this.#lost(), 1000);
  #socket?: WebSocket;
  /** Until there is a socket it is past the limit, so the watchdog waits. */
  #quiet = QUIET_SECONDS;
  #failures = 0;
  #deadSockets = 0;
  #orders?: Promise<unknown>;

  constructor(
    readonly game: OnlineGame,
    readonly person: Person,
    readonly room: string,
    readonly client: ConnectionClient,
  ) {
    game.online = true;
    hear(game, 'og-send', this.#life.signal, ({ data }) => this.isUp && this.#socket!.send(data));
    hear(game, 'og-error', this.#life.signal, ({ message }) => message.startsWith('receive()') && this.#misread());
    void this.#connect();
  }

  /** The match under way, or else the last, is a quick one of other people's. They aren't made to watch it. */
  get isBystander(): boolean {
    return !!this.summary?.isQuick && youIn(this.summary)?.seat === null;
  }

  get isInMatch(): boolean {
    return !!this.summary?.isPlaying && !this.isBystander;
  }

  /** Each waits for the one before, so that a start can't overtake its rules. */
  order(content: object): Promise<unknown> {
    const send = (): unknown => this.person.ask('POST', `rooms/${this.room}/orders`, { content });
    return (this.#orders = Promise.resolve(this.#orders).then(send, send));
  }

  /** Takes a new line in place of one that works. */
  renew(): void {
    if (this.isUp) this.#lost();
  }

  /** Unless it is for good, the room waits a little for them to come back. */
  close(isForGood?: boolean): void {
    this.#life.abort();
    clearInterval(this.#watchdog);
    this.#hangUp(isForGood ? 'left' : '');
    this.game.online = false;
  }

  async #connect(): Promise<void> {
    const path = `rooms/${this.room}`;
    // A page isn't told why a socket was refused, so it asks first. A dead link makes nobody a guest.
    const token = await this.person
      .ask('GET', path)
      .then((): unknown => this.#life.signal.aborted || this.person.enrol())
      .then((): unknown => this.#failures && this.person.recognise())
      .then(() => this.person.token())
      .catch((refusal: Refusal) => refusal);
    if (this.#life.signal.aborted) return;
    if (token instanceof Refusal) return token.mayPass ? this.#lost() : this.client.ended(token);
    if (this.#failures && this.person.player?.isBanned) return this.client.ended(new Refusal('banned'));
    if (!this.summary && this.#deadSockets++ === MOST_DEAD_SOCKETS) return this.client.ended(new Refusal('no-socket'));

    const socket = (this.#socket = new WebSocket(`${this.person.server!.url}api/${path}/socket`.replace('http', 'ws'), [
      'arcade',
      token!,
    ]));
    socket.binaryType = 'arraybuffer';
    socket.onclose = ({ reason }) => (FINAL[reason] ? this.client.ended(new Refusal(FINAL[reason])) : this.#lost());
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      [this.#quiet, this.#failures] = [0, 0];
      if (typeof data === 'string') this.#read(JSON.parse(data));
      else if (this.isUp && !this.isBystander) this.game.receive(data);
    };
    this.#quiet = 0;
  }

  #read(summary: Summary): void {
    const [before, { startsInMs }] = [this.summary, summary];
    [this.summary, this.isUp] = [summary, true];
    this.startsAt = startsInMs === null ? undefined : performance.now() + startsInMs;
    this.client.changed(summary, before);
    this.client.redraw();
  }

  /** A page of another version is let in, and is put out only once its game can't follow the match. */
  #misread(): void {
    const [page, arcade] = [(this.game.constructor as { version?: string }).version ?? '1', this.summary!.version];
    if (page !== arcade) this.client.outdated(page, arcade);
  }

  #hangUp(reason?: string): void {
    const socket = this.#socket;
    [this.#socket, this.isUp] = [undefined, false];
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close(1000, reason);
  }

  #lost(): void {
    this.#hangUp();
    this.#quiet = QUIET_SECONDS;
    this.client.redraw();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    setTimeout(() => this.#life.signal.aborted || this.#connect(), delay);
  }
}
