// What the arcade adds to a game's page. Its server puts this script there, so the static site has none of it.
import type { MalletRing } from '../../../packages/game-mallet-ring/src/element.ts';
import { CATALOGUE } from '../catalogue.ts';
import { findGame } from '../dom.ts';
import { Account } from './account.ts';
import { offerBoard } from './board.ts';
import { offerRooms } from './lobby.ts';
import { Panel } from './panel.ts';
import { keepSaveOnServer } from './saves.ts';

void findGame().then((game) => {
  const slug = game.localName.slice('og-'.length);
  const panel = new Panel(game);
  const account = new Account(panel);
  keepSaveOnServer(game, slug, account);
  if ('online' in game) offerRooms(game as MalletRing, panel, account);
  else if (CATALOGUE.some((listed) => listed.slug === slug && listed.daily)) offerBoard(game, slug, panel, account);
});
