// Builds the site for a server that is waiting to show it. It tells its parent once the front page can be played, and
// then goes on with the other scripts.
import { constants, setPriority } from 'node:os';
import { buildGame, draftGame } from '../../packages/tooling/src/build.ts';
import { FLAGSHIP } from '../../packages/tooling/src/paths.ts';
import { buildSiteOrFail, copyScripts, putScript, scriptsOf, SITE_GAMES } from './site.ts';
import { STAND_IN } from './stand-in.ts';

// The server's compile is the longer, and its last stretch leaves a core free. Later, its players come first.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

const draft = await draftGame(FLAGSHIP);
await buildSiteOrFail([]);
for (const script of SITE_GAMES.flatMap(scriptsOf)) putScript(script, STAND_IN);
for (const script of [FLAGSHIP.bundle, FLAGSHIP.fullBundle]) putScript(script, draft);
await new Promise((resolve) => (process.once('message', resolve), process.send!('playable')));

for (const game of [...SITE_GAMES.filter(({ slug }) => slug !== FLAGSHIP.slug), FLAGSHIP]) {
  await buildGame(game);
  copyScripts(game);
}
console.error('Every game is built.');
