// Carries a room's bytes between the game and the server, and comes back by itself when the line drops.
import { hear } from '../game.ts';
import type { Person } from '../keeping/person.ts';
import { Refusal } from '../line/server.ts';
import type { OnlineGame, Summary } from './api.ts';

/** The close reasons after which coming back would be wrong. */
const FINAL = ['closed', 'replaced', 'full'];
const RETRY_MS = [200, 1000, 2000, 4000];
/** A room's messages never stop, so a line that is quiet for this many seconds is dead, though it may not say so. */
const QUIET_SECONDS = 5;
/** If the server answers requests, but this many sockets in a row get no word from it, something on the way stops them. */
const MOST_DEAD_SOCKETS = 3;

export interface ConnectionClient {
  /** `before` is the summary that this one follows, if any. */
  changed(before?: Summary): void;
  ended(why: Refusal): void;
}

export class Connection {
  summary?: Summary;
  isUp = false;
  readonly #life = new AbortController();
  readonly #watchdog = setInterval(() => ++this.#quiet === QUIET_SECONDS && this.#lost(), 1000);
  #socket?: WebSocket;
  /** Until there is a socket it is past the limit, so the watchdog waits. */
  #quiet = QUIET_SECONDS;
  #failures = 0;
  #deadSockets = 0;

  constructor(
    readonly game: OnlineGame,
    readonly person: Person,
    readonly room: string,
    readonly client: ConnectionClient,
  ) {
    game.online = true;
    hear(game, 'og-send', this.#life.signal, ({ data }) => this.isUp && this.#socket!.send(data));
    void this.#connect();
  }

  close(): void {
    this.#life.abort();
    clearInterval(this.#watchdog);
    this.#hangUp();
    this.game.online = false;
  }

  async #connect(): Promise<void> {
    const path = `rooms/${encodeURIComponent(this.room)}`;
    // A page isn't told why a socket was refused, so it asks first.
    const token = await this.person
      .askAsPlayer('GET', path)
      .then(() => this.person.token())
      .catch((refusal: Refusal) => refusal);
    if (this.#life.signal.aborted) return;
    if (token instanceof Refusal) return token.mayPass ? this.#lost() : this.#end(token);
    if (!this.summary && this.#deadSockets++ === MOST_DEAD_SOCKETS) return this.#end(new Refusal('no-socket'));

    const socket = (this.#socket = new WebSocket(`${this.person.server!.url}api/${path}/socket`.replace('http', 'ws'), [
      'arcade',
      token!,
    ]));
    socket.binaryType = 'arraybuffer';
    socket.onclose = ({ reason }) => (FINAL.includes(reason) ? this.#end(new Refusal(reason)) : this.#lost());
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      [this.isUp, this.#quiet, this.#failures] = [true, 0, 0];
      if (typeof data !== 'string') return this.game.receive(data);
      const before = this.summary;
      this.summary = JSON.parse(data);
      this.client.changed(before);
    };
    this.#quiet = 0;
  }

  #hangUp(): void {
    const socket = this.#socket;
    [this.#socket, this.isUp] = [undefined, false];
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  }

  #lost(): void {
    this.#hangUp();
    this.#quiet = QUIET_SECONDS;
    this.client.changed(this.summary);
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    setTimeout(() => this.#life.signal.aborted || this.#connect(), delay);
  }

  #end(why: Refusal): void {
    this.close();
    this.client.ended(why);
  }
}
