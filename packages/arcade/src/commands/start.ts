// Builds the site and the server, and runs it. `npm run arcade -- --help` lists its flags and commands.
// Only this package's dependencies are installed yet, so that the server's long compile begins at once.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../tooling/src/paths.ts';
import { fail, runAside } from '../../../tooling/src/shell.ts';
import { quickServerBinary } from '../binary.ts';

/** The site's build is the shorter, and yields just enough to end with the server's. */
const NICENESS = 7;
/** The examples' frameworks aren't needed. */
const SITE_PACKAGES = ['--include-workspace-root', '--workspace=packages', '--workspace=demo'];

/** Resolves once the front page can be played, with the function that lets the other games be built. */
async function buildFrontPage(): Promise<() => void> {
  await runAside(process.execPath, [process.env.npm_execpath!, 'run', '-s', 'deps', '--', ...SITE_PACKAGES]);
  const builder = fork(join(ROOT, 'demo/tools/front-page-first.ts'));
  setPriority(builder.pid!, NICENESS);
  process.on('exit', () => builder.kill());
  // With a script left unbuilt, its page would wait for ever.
  builder.on('exit', (status) => status && fail('The site could not be built.'));
  await once(builder, 'message');
  return () => builder.send('go on');
}

const flags = process.argv.slice(2);
const needsSite = !flags.some((word) => ['invite', 'backup', 'check', 'help', '--help', '--version'].includes(word));
const [binary, buildTheRest] = await Promise.all([quickServerBinary(), needsSite ? buildFrontPage() : undefined]);
const server = spawn(binary, flags, { cwd: ROOT, stdio: 'inherit' });
buildTheRest?.();
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => server.kill(signal));
process.on('exit', () => server.kill());
// If it couldn't start, another may be serving this site from the same port. So the site's build is left to finish.
server.on('exit', (status) => (status ? (process.exitCode = status) : process.exit(status ?? 1)));
