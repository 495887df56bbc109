// Picks whom a round is raced against: the friend whose link it is, the host's ghost, or the player's own best.
import type { Wasm } from '../../generated/bridge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { Gauges } from '../game.ts';

const ROUNDS_KEPT = 32;

export class Ghosts {
  /** One of them fits the round on show, even if the player has turned them off. */
  available = false;
  /** The player's best run of each round that was played lately. */
  readonly bests = new Map<string, [score: number, replay: string]>();

  readonly #link: Link;
  #round = '';
  /** In order of precedence. */
  #rivals: (string | undefined)[] = [];
  /** The host's ghost, once it has been let go. */
  #spent?: string;

  constructor(link: Link) {
    this.#link = link;
  }

  /** The gauges of the round that the host's ghost deals, if it still does. It leaves that round in the engine. */
  hostsRound(wasm: Wasm): Gauges | undefined {
    const ghost = this.#link.get('ghost');
    if (!ghost) this.letGo();
    if (ghost === this.#spent) return;
    if (wasm.watch(ghost!)) return wasm.read().slice();
    this.letGo();
    // The round is half dealt, and a listener may ask for another.
    queueMicrotask(() => this.#link.report('bad-input', 'ghost must be a replay of this game'));
  }

  /** The host's ghost deals its round no more, though it is still raced wherever it fits. */
  letGo(): void {
    this.#spent = this.#link.get('ghost');
  }

  /** `round` is the same text for the same setup. */
  deal(round: string, friend: string | undefined, isRetry: boolean): void {
    this.#round = round;
    this.#rivals = [friend, this.#link.get('ghost'), isRetry ? this.bests.get(round)?.[1] : ''];
  }

  /** Call once the round is in the engine, until its first input. */
  send(wasm: Wasm): void {
    this.available = this.#rivals.some((replay) => replay && wasm.race(replay));
    if (this.#link.get('ghosts') === 'off') wasm.race('');
  }

  keep(score: number, replay: string): void {
    const { bests } = this;
    const best = bests.get(this.#round);
    if (!best && bests.size >= ROUNDS_KEPT) bests.clear();
    if (!best || score > best[0]) bests.set(this.#round, [score, replay]);
  }
}
