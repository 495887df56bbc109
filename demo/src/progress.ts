// Keeps the game's state between visits, and the same in every tab.
import type { GameElement } from '../../packages/core/src/element.ts';
import { type AnyGame, type GameState, SAVE_FETCHED } from './dom.ts';
import { load, store, watchStored } from './storage.ts';

export function keepProgress(game: AnyGame): void {
  const { mergeSaves } = game.constructor as typeof GameElement;
  // What can't be read is set aside, so that it isn't lost and saving can go on.
  const setAside = (): void => {
    store('unreadable-state', load('state') ?? '');
    store('state', 'null');
  };
  // Another tab may have stored something that this one hasn't heard of yet.
  const withStored = (state: GameState | null): GameState | null => {
    try {
      return mergeSaves(load('state'), state);
    } catch {
      setAside();
      return state;
    }
  };

  const keep = (state: GameState | null): void => store('state', JSON.stringify(withStored(state)));
  game.addEventListener('og-state-change', ({ detail }) => keep(detail.state));
  game.addEventListener(SAVE_FETCHED, () => keep(game.state));
  game.addEventListener('og-error', ({ detail }) => {
    if (detail.code !== 'bad-state') return;
    // Another tab may have seen to it since.
    withStored(null);
    game.state = load('state');
  });
  watchStored('state', (state) => (game.state = state));
  // There are no accounts, so every save in this browser is one player's, whichever tab began it.
  game.player = 'local';
  game.state = load('state');
}
