// Follows a match that a server runs. The host carries the messages, and the wasm does all that they mean, so this only
// passes words on, and deals the match when a snapshot opens one. `online/src/wire.rs` defines the words.
import { chip, CommonCue, type Feature, FLAG, type Kit, Place, Step, type Wasm } from 'og-core';
import { peoplesNames } from './reading.ts';
import type { Key } from './text/en.ts';
import type { Details } from './types.ts';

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

/** By element. */
export const relays = new WeakMap<object, Relay>();

/** A server's match is a one-off: what comes after it is for its room to say. */
export const online: Feature<unknown, Key, Details> = {
  inputs: { online: FLAG },
  join(kit) {
    const relay = new Relay(kit);
    relays.set(kit.element, relay);
    return {
      ask(ask) {
        if (kit.host.get('online')) [ask.mode, ask.url] = ['random', ''];
      },
      frame(cues) {
        if (!kit.isOneOff) return;
        // From here on, no pause stops it.
        if (cues & CommonCue.Started) kit.runsOn = true;
        // A listener may answer at once, which must not change the match under this frame.
        queueMicrotask(() => relay.flush());
      },
      ended(result) {
        if (!kit.isOneOff) return;
        kit.runsOn = false;
        // Only its server has all of it.
        result.replay = '';
        return { online: true };
      },
      changed: (name) => name === 'online' && !kit.host.get(name) && relay.leave(),
      views: { [Place.Remarks]: () => (kit.isOneOff && kit.watched ? chip(kit.words.say('live'), 'strong') : '') },
    };
  },
};

function tell(wasm: Wasm | undefined, words: Uint32Array): Receipt | undefined {
  for (const word of words) (wasm as OnlineWasm | undefined)?.hearWord(word);
  return (wasm as OnlineWasm | undefined)?.endMessage();
}

class Relay {
  readonly #kit: Kit<Key, Details>;
  /** The first word of the last snapshot. It differs from one match to the next. */
  #header?: number;

  constructor(kit: Kit<Key, Details>) {
    this.#kit = kit;
  }

  receive(data: ArrayBuffer | Uint8Array): void {
    const { host, element, lease, dealt, isOneOff, inRound } = this.#kit;
    if (!host.get('online') || !dealt || !element.isConnected) return;
    let receipt: Receipt | undefined = Receipt.Unsound;
    if (data?.byteLength && data.byteLength % 4 === 0) {
      const words = new Uint32Array(new Uint8Array(data).slice().buffer);
      if (words[0]! >>> 28 === Wire.Snapshot) receipt = this.#restore(words);
      else if (isOneOff) receipt = tell(lease.wasm, words);
      // Whoever has left the round stays away, until they press Play.
      else return void ((inRound || !this.#header) && this.#send([Wire.Ask]));
    }
    if (receipt === Receipt.Unsound) host.report('bad-input', 'receive() needs a message of this release’s server');
    if (receipt === Receipt.Stopped) this.leave();
    this.flush();
  }

  /** Call after each frame. */
  flush(): void {
    const words: number[] = [];
    for (let word; (word = (this.#kit.lease.wasm as OnlineWasm | undefined)?.nextWord());) words.push(word);
    if (words[0]) this.#send(words);
  }

  leave(): void {
    if (this.#kit.isOneOff) this.#kit.move(Step.Onward, 'home');
  }

  #send(words: number[]): void {
    this.#kit.host.emit('og-send', { data: new Uint8Array(new Uint32Array(words).buffer) });
  }

  #restore(message: Uint32Array): Receipt | undefined {
    const [kit, { lease }, header] = [this.#kit, this.#kit, message[0]!];
    const words = message.subarray(0, header % 4096);
    if (kit.isOneOff && header === this.#header) return tell(lease.wasm, words);

    // Nothing on show is given up until a spare engine has taken it.
    const spare = lease.spare();
    spare?.load(0, 0, 1, 0, 0);
    const receipt = tell(spare, words);
    this.#header = header;
    if (receipt !== Receipt.Taken) return receipt;
    const isSeated = ((header >> 12) & 15) < Wire.Seats;
    kit.move(Step.Onward, isSeated ? 'ready' : 'watching', isSeated ? undefined : spare!.replay());
    // With no engine free just now, the next message asks again.
    const wasm = kit.phase !== 'home' && kit.dealt && lease.claim();
    if (!wasm) return (this.#header = undefined);
    wasm.race('');
    tell(wasm, words);
    kit.dealt = wasm.read()?.slice();
    kit.isOneOff = true;
    peoplesNames.set(kit.plan, new TextDecoder().decode(message.subarray(words.length)).split('\n'));
  }
}
