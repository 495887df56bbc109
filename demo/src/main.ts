// The main page: the game, filling the window.
import { startAnalytics } from './analytics.ts';
import { find, findGame } from './dom.ts';
import { followLanguage } from './language.ts';
import { offerModes } from './modes.ts';
import { keepProgress } from './progress.ts';
import { showSponsor } from './sponsor.ts';

void findGame().then((game) => {
  const report = startAnalytics(game);
  keepProgress(game);
  offerModes(game);
  showSponsor(game, report);
  followLanguage(game, navigator.language, (language) => {
    find<HTMLAnchorElement>('#workbench').search = `lang=${language}`;
  });
  // The game reads a gamepad only while it has focus, and this page has no other use for one.
  addEventListener('gamepadconnected', () => game.focus());
  game.addEventListener('og-phase', ({ detail }) => game.classList.toggle('at-home', detail.phase === 'home'));
});
