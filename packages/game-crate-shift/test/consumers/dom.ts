// Uses the types rightly and wrongly. `npm run check-install` compiles it in a host's project.
import { type Layout, mergeSaves } from 'game-crate-shift';

const game = document.createElement('og-crate-shift');
game.addEventListener('og-state-change', ({ detail }) => (game.state = mergeSaves(game.state, detail.state)));
game.addEventListener('og-round-end', ({ detail }) => (game.layout = detail.layout satisfies Layout));
game.round?.objects.filter(({ colour, falling }) => colour === 'red' && !falling);
// @ts-expect-error There is no such layout.
game.layout = 'tower';
