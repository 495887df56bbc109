// What every game's page does for its game.
import { type Report, startAnalytics } from './analytics.ts';
import type { AnyGame } from './dom.ts';
import { followLanguage } from './language.ts';
import { offerModes } from './modes.ts';
import { keepProgress } from './progress.ts';

export function host(game: AnyGame): Report {
  const report = startAnalytics(game);
  keepProgress(game);
  offerModes(game);
  followLanguage(game);
  // The game reads a gamepad only while it has focus, and the page has no other use for one.
  addEventListener('gamepadconnected', () => game.focus());
  game.addEventListener('og-phase', ({ detail }) => game.classList.toggle('at-home', detail.phase === 'home'));
  return report;
}
