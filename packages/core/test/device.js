// A game's dealings with its host, with no screen: enough to win levels and choose settings in Node.
import { COMMON_INPUTS } from '../src/host/common-inputs.ts';
import { Host } from '../src/host/host.ts';
import { mergeSavesOf } from '../src/saves/merge.ts';

export const GAME = 'game-test';
export const mergeSaves = (a, b) => mergeSavesOf(GAME, a, b);

/** Takes over timers and the date. `turn()` ends the task. */
export function useClock(t) {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'], now: Date.UTC(2026, 11, 25) });
  return () => t.mock.timers.tick(1000);
}

export class Device extends EventTarget {
  sent = [];
  errors = [];
  /** How often another player's save has replaced the last, which drops a round. */
  switches = 0;

  constructor(...changes) {
    super();
    this.host = new Host(this, GAME, COMMON_INPUTS, (_, newPlayer) => (this.switches += !!newPlayer));
    this.addEventListener('og-state-change', ({ detail }) => this.sent.push(detail.state));
    this.addEventListener('og-error', ({ detail }) => this.errors.push(detail.message));
    this.host.open();
    this.set({ mode: 'levels', levelCount: 999 }, ...changes);
  }

  get state() {
    return this.host.state;
  }

  /** Sets each property in the order given. */
  set(...changes) {
    for (const [name, value] of changes.flatMap(Object.entries)) {
      if (name === 'state') this.host.state = value;
      else this.host.set(name, value);
    }
    return this;
  }

  /** `meanwhile` is what a listener does between the round's end and its save. */
  win(level, score, { durationMs = 1000, meanwhile } = {}) {
    const { progress } = this.host.save;
    progress.addRound({ level, record: { score }, durationMs, timed: true, unlocks: level + 1 });
    const { state } = this;
    meanwhile?.();
    this.host.emitState(state, progress);
    return this;
  }

  choose(name, value) {
    this.host.remember(name, value, () => {});
    return this;
  }
}
