// Builds the site and the server, and runs it. `npm run arcade -- --help` lists its flags and commands.
import { spawn } from 'node:child_process';
import { buildSiteOrFail, SITE_GAMES } from '../../../../demo/tools/site.ts';
import { buildGame } from '../../../tooling/src/build.ts';
import { ROOT } from '../../../tooling/src/paths.ts';
import { quickServerBinary } from '../binary.ts';

const flags = process.argv.slice(2);
const needsSite = !flags.some((word) => ['invite', 'backup', 'check', 'help', '--help', '--version'].includes(word));
// The games' build has long stretches on one core, in which the server can compile.
const binary = quickServerBinary();
if (needsSite) {
  for (const game of SITE_GAMES) await buildGame(game);
  await buildSiteOrFail();
}
const server = spawn(await binary, flags, { cwd: ROOT, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => server.kill(signal));
server.on('exit', (status) => process.exit(status ?? 1));
