// Uses the types rightly and wrongly. `npm run check-install` compiles it in a host's project.
import { mergeSaves } from 'game-mallet-ring';

const game = document.createElement('og-mallet-ring');
game.addEventListener('og-state-change', ({ detail }) => (game.state = mergeSaves(game.state, detail.state)));
game.addEventListener('og-knockout', ({ detail }) => (document.title = game.round!.fighters[detail.fighter]!.name));
game.rules = { fighters: 8, botSkill: 'hard', effects: { ice: { enabled: false }, thunder: { radius: 3 } } };
game.nextTurn({ hunters: [0], effects: ['golden'] });
document.title = `${game.statistics('winter').wins}`;
// @ts-expect-error Ice has no radius.
game.rules = { effects: { ice: { radius: 3 } } };
// @ts-expect-error There is no such effect.
game.nextTurn({ effects: ['lava'] });
