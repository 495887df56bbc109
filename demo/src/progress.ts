// Keeps the game's state between visits, and the same in every tab.
import type { MonsterBlock } from './dom.ts';
import { load, store, watchStored } from './storage.ts';

export function keepProgress(game: MonsterBlock): void {
  game.addEventListener('og-state-change', ({ detail }) => store('state', JSON.stringify(detail.state)));
  // The game saves nothing over a state that it can't read, so the site sets that one aside and starts afresh.
  game.addEventListener('og-error', ({ detail }) => {
    if (detail.code !== 'bad-state') return;
    store('unreadable-state', load('state') ?? '');
    game.state = null;
  });
  watchStored('state', (state) => (game.state = state));
  game.state = load('state');
}
