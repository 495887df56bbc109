// Keeps the game's state between visits, and the same in every tab.
import type { GameElement } from '../../packages/core/src/element.ts';
import { type AnyGame, type GameState, SAVE_FETCHED } from './dom.ts';
import { warnUnlessSaved } from './not-saving.ts';
import { hasRoom, load, store, watchStored } from './storage.ts';

export function keepProgress(game: AnyGame): void {
  const { mergeSaves } = game.constructor as typeof GameElement;
  const noteStored = warnUnlessSaved(game);
  /** What can't be read is set aside, so that saving can go on. Says false if there is no room for that. */
  const makeReadable = (): boolean => {
    try {
      mergeSaves(load('state'), null);
      return true;
    } catch {
      return store('unreadable-state', load('state')!) && store('state', 'null');
    }
  };
  // Another tab may have stored something that this one hasn't heard of yet.
  const keep = (state: GameState | null): void =>
    noteStored(makeReadable() && store('state', JSON.stringify(mergeSaves(load('state'), state))));

  game.addEventListener('og-state-change', ({ detail }) => keep(detail.state));
  game.addEventListener(SAVE_FETCHED, () => keep(game.state));
  game.addEventListener('og-error', ({ detail }) => {
    if (detail.code !== 'bad-state') return;
    // Another tab may have seen to it since.
    game.state = makeReadable() ? load('state') : null;
  });
  watchStored('state', (state) => (game.state = state));
  noteStored(hasRoom());
  // There are no accounts, so every save in this browser is one player's, whichever tab began it.
  game.player = 'local';
  game.state = load('state');
}
