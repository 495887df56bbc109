// The workbench: a game's brand, properties, theming and events.
import { startAnalytics } from '../analytics.ts';
import { find } from '../dom.ts';
import { followLanguage, preferredLanguage, translate } from '../language.ts';
import { offerBrand } from './brand/index.ts';
import { offerCode } from './code.ts';
import { loadGame } from './load.ts';
import { logEvents } from './log.ts';
import { offerGames } from './navigation.ts';
import type { Outline } from './outline.ts';
import { offerProperties } from './properties.ts';
import { offerThemes } from './themes.ts';

const query = new URLSearchParams(location.search);
const outlines: Outline[] = JSON.parse(find('#outlines').textContent);
const chosen = outlines.find(({ slug }) => slug === query.get('game')) ?? outlines[0]!;

/** A challenge link is to the page's path alone unless the game is told otherwise, and that opens the first game. */
const pageDefaults: Record<string, string> =
  chosen === outlines[0] ? {} : { challengeUrl: `${location.origin}${location.pathname}?game=${chosen.slug}` };

offerGames(outlines, chosen);
translate(preferredLanguage());

void loadGame(chosen.slug).then((game) => {
  startAnalytics(game);
  logEvents(game, chosen.events);
  // With a state, even an empty one, the game reports the player's settings too.
  game.state = null;
  followLanguage(game);

  const showCode = offerCode(game);
  const changed = (): void => {
    translate(game.locale);
    showBrand();
    showCode();
  };
  const edited = offerProperties(game, chosen.properties, pageDefaults, changed);
  const showBrand = offerBrand(game, chosen, offerThemes(game, chosen, changed), edited);
  changed();
});
