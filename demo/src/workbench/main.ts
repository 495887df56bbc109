// The second page: the element's properties, theming and events.
import { startAnalytics } from '../analytics.ts';
import { findGame, type MonsterBlock } from '../dom.ts';
import { followLanguage, translate } from '../language.ts';
import { offerCode } from './code.ts';
import { logEvents } from './log.ts';
import { offerProperties } from './properties.ts';
import { offerThemes } from './themes.ts';

void findGame<MonsterBlock>('og-monster-block').then((game) => {
  startAnalytics(game);
  logEvents(game);
  // With a state, even an empty one, the game reports the player's settings too.
  game.state = null;
  followLanguage(game, new URLSearchParams(location.search).get('lang') ?? navigator.language);

  const showCode = offerCode(game);
  const changed = (): void => {
    translate(game.locale);
    showCode();
  };
  offerProperties(game, changed);
  offerThemes(game, changed);
  changed();
});
