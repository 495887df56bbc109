// Uses the types rightly and wrongly. `npm run check-install` compiles it in a host's project.
import { mergeSaves } from 'game-crate-shift';

const game = document.createElement('og-crate-shift');
game.addEventListener('og-state-change', ({ detail }) => (game.state = mergeSaves(game.state, detail.state)));
// @ts-expect-error There is no such mode.
game.mode = 'endless';
