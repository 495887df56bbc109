// What every game's page does for its game.
import type { Merge } from '../../packages/og-arcade/src/game.ts';
import { type Report, startAnalytics } from './analytics.ts';
import type { AnyGame } from './dom.ts';
import { carryOver } from './earlier.ts';
import { followLanguage } from './language.ts';
import { offerModes } from './modes.ts';

export function host(game: AnyGame): Report {
  const report = startAnalytics(game);
  carryOver(game.localName.slice('og-'.length), (game.constructor as unknown as { mergeSaves: Merge }).mergeSaves);
  offerModes(game);
  followLanguage(game);
  // The game reads a gamepad only while it has focus, and the page has no other use for one.
  addEventListener('gamepadconnected', () => game.focus());
  game.addEventListener('og-phase', ({ detail }) => game.classList.toggle('at-home', detail.phase === 'home'));
  return report;
}
