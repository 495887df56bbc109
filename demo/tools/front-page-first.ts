// Builds the site for a server that is waiting to show it. It tells its parent once the front page can be played, and
// then goes on with the other scripts.
import { buildGame, draftGame } from '../../packages/tooling/src/build.ts';
import { FLAGSHIP } from '../../packages/tooling/src/paths.ts';
import { announce, stopAnnouncing } from '../../packages/tooling/src/toolchain.ts';
import { buildSiteOrFail, copyScripts, putScript, scriptsOf, SITE_GAMES } from './site.ts';
import { standIn } from './stand-in.ts';

const draft = await draftGame(FLAGSHIP);
await buildSiteOrFail([]);
for (const game of SITE_GAMES) for (const script of scriptsOf(game)) putScript(script, standIn(game.tag));
for (const script of [FLAGSHIP.bundle, FLAGSHIP.fullBundle]) putScript(script, draft);
await new Promise((resolve) => (process.once('message', resolve), process.send!('playable')));

announce('The other games are being built, which takes a minute or two');
stopAnnouncing();
for (const game of [...SITE_GAMES.filter(({ slug }) => slug !== FLAGSHIP.slug), FLAGSHIP]) {
  await buildGame(game);
  copyScripts(game);
}
console.error('Every game is built.');
