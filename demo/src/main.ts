// The front page: Monster Block, filling the window, with its sponsor.
import { findGame, type MonsterBlock } from './dom.ts';
import { host } from './hosting.ts';
import { preferredLanguage, translate } from './language.ts';
import { showSponsor } from './sponsor.ts';

translate(preferredLanguage());
void findGame<MonsterBlock>().then((game) => {
  showSponsor(game, host(game));
  // Its links have only now been told to open in a new tab.
  translate(game.locale);
});
