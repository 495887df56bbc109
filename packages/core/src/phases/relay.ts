// Follows a round that a server runs. The host carries the messages, and the wasm does all that they mean, so this only
// passes words on, and deals the round when a snapshot opens one. The game's `wire.rs` defines the words.
import type { Wasm } from '../../generated/bridge.ts';
import { frameOf } from '../page/window.ts';
import type { Lease } from '../picture/lease.ts';
import { Live, type Table } from './table.ts';

/** What `bridge::export!` adds for a game that is `Online`. */
interface OnlineWasm extends Wasm {
  hearWord(word: number): void;
  endMessage(): Receipt;
  /** 0 for none. */
  nextWord(): number;
}

const enum Receipt {
  Unsound,
  Taken,
  Stopped,
}

const enum Wire {
  /** The top four bits of a snapshot's first word. Four more have the seat, and the lowest twelve count its words. */
  Snapshot = 15,
  Seats = 10,
  Ask = 1,
}

export interface RelayClient {
  /** Leaves whatever is on show. `watched` is any replay, for a round in which the player has no seat. */
  move(phase: 'home' | 'ready' | 'watching', watched?: string): void;
}

function tell(wasm: Wasm | undefined, words: Uint32Array): Receipt | undefined {
  for (const word of words) (wasm as OnlineWasm | undefined)?.hearWord(word);
  return (wasm as OnlineWasm | undefined)?.endMessage();
}

export class Relay {
  readonly #table: Table;
  readonly #lease: Lease;
  readonly #client: RelayClient;
  /** The first word of the last snapshot. It differs from one round to the next. */
  #header?: number;

  constructor(table: Table, lease: Lease, client: RelayClient) {
    this.#table = table;
    this.#lease = lease;
    this.#client = client;
  }

  receive(data: ArrayBuffer | Uint8Array): void {
    const { link, host, dealt, live, inRound } = this.#table;
    if (!link.get('online' as never) || !dealt || !host.isConnected) return;
    let receipt: Receipt | undefined = Receipt.Unsound;
    if (data?.byteLength && data.byteLength % 4 === 0) {
      const words = new Uint32Array(new Uint8Array(data).slice().buffer);
      if (words[0]! >>> 28 === Wire.Snapshot) receipt = this.#restore(words);
      else if (live) receipt = tell(this.#lease.wasm, words);
      // Whoever has left the round stays away, until they press Play.
      else return void ((inRound || !this.#header) && this.#send([Wire.Ask]));
    }
    if (receipt === Receipt.Unsound) link.report('bad-input', 'receive() needs a message of this release’s server');
    if (receipt === Receipt.Stopped) this.leave();
    this.flush();
  }

  /** Call after each frame. */
  flush(): void {
    const words: number[] = [];
    for (let word; (word = (this.#lease.wasm as OnlineWasm | undefined)?.nextWord());) words.push(word);
    if (words[0]) this.#send(words);
  }

  leave(): void {
    if (this.#table.live) this.#client.move('home');
  }

  /** With no names, the round on show is the page's own again. */
  setLive(names?: string[]): void {
    const table = this.#table;
    table.names = names;
    table.live = names && Live.Joined;
    frameOf(table.host)?.toggleAttribute('data-live', !!names);
  }

  #send(words: number[]): void {
    const { link, game } = this.#table;
    link.emit(game.online as never, { data: new Uint8Array(new Uint32Array(words).buffer) } as never);
  }

  #restore(message: Uint32Array): Receipt | undefined {
    const [table, lease, header] = [this.#table, this.#lease, message[0]!];
    const words = message.subarray(0, header % 4096);
    if (table.live && header === this.#header) return tell(lease.wasm, words);

    // Nothing on show is given up until a spare engine has taken it.
    const spare = lease.spare();
    spare?.load(0, 0, 1, 0, 0);
    const receipt = tell(spare, words);
    this.#header = header;
    if (receipt !== Receipt.Taken) return receipt;
    const isSeated = ((header >> 12) & 15) < Wire.Seats;
    this.#client.move(isSeated ? 'ready' : 'watching', isSeated ? undefined : spare!.replay());
    // With no engine free just now, the next message asks again.
    const wasm = table.phase !== 'home' && table.dealt && lease.claim();
    if (!wasm) return (this.#header = undefined);
    wasm.race('');
    tell(wasm, words);
    table.dealt = wasm.read()?.slice();
    this.setLive(new TextDecoder().decode(message.subarray(words.length)).split('\n'));
  }
}
