// Keeps a named player's save on the server too. A write goes only over the version last seen; if another device got
// there first, the two are merged and it is tried again. The browser's own copy is kept as ever, so nothing waits on this.
import type { GameElement } from '../../../packages/core/src/element.ts';
import { type AnyGame, type GameState, SAVE_FETCHED, SAVE_SENT } from '../dom.ts';
import type { Account } from './account.ts';
import { ask, Refusal, wait } from './api.ts';

const RETRY_MS = [500, 2000, 5000, 15_000, 60_000];

interface Stored {
  version: number;
  state: GameState | null;
}

export function keepSaveOnServer(game: AnyGame, slug: string, account: Account): void {
  const { mergeSaves } = game.constructor as typeof GameElement;
  let stored: Stored | undefined;
  let [isDue, isStale, isRunning] = [false, false, false];
  const report = (detail: boolean): unknown => game.dispatchEvent(new CustomEvent(SAVE_SENT, { detail }));

  async function exchange(): Promise<void> {
    if (isStale || !stored) {
      isStale = false;
      stored = await ask<Stored>('GET', `saves/${slug}`);
      // This throws for a save that the game can't read, such as a later release's, which must be left as it is.
      const merged = mergeSaves(stored.state, game.state);
      if (stored.state) {
        game.state = merged;
        game.dispatchEvent(new Event(SAVE_FETCHED));
      }
    }
    const state = mergeSaves(stored.state, game.state);
    if (!state || JSON.stringify(state) === JSON.stringify(stored.state)) return;
    const { version } = await ask<Stored>('PUT', `saves/${slug}`, { version: stored.version, state });
    stored = { version, state };
  }

  async function keepUp(): Promise<void> {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    for (let failures = 0; isDue && account.player;) {
      isDue = false;
      try {
        await exchange();
        failures = 0;
        report(true);
      } catch (problem) {
        isStale = true;
        const wasOvertaken = problem instanceof Refusal && problem.reason === 'stale-save';
        if (!wasOvertaken) report(false);
        if (!wasOvertaken && !(problem instanceof Refusal && problem.mayPass)) break;
        await wait(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]! * Math.random());
        isDue = true;
      }
    }
    isRunning = false;
  }

  const readAgain = (): void => {
    isStale = true;
    void keepUp();
  };
  game.addEventListener('og-state-change', () => void keepUp());
  account.addEventListener('change', readAgain);
  document.addEventListener('visibilitychange', () => document.hidden || readAgain());
}
