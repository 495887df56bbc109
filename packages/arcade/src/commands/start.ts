// Builds the site and the server, and runs it. `npm run arcade -- --help` lists its flags and commands.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../../../tooling/src/paths.ts';
import { fail } from '../../../tooling/src/shell.ts';
import { quickServerBinary } from '../binary.ts';

const flags = process.argv.slice(2);
const needsSite = !flags.some((word) => ['invite', 'backup', 'check', 'help', '--help', '--version'].includes(word));
const compiling = quickServerBinary();
const builder = needsSite ? fork(join(ROOT, 'demo/tools/front-page-first.ts')) : undefined;
process.on('exit', () => builder?.kill());
// With a script left unbuilt, its page would wait for ever.
builder?.on('exit', (status) => status && fail('The site could not be built.'));

const [binary] = await Promise.all([compiling, builder && once(builder, 'message')]);
const server = spawn(binary, flags, { cwd: ROOT, stdio: 'inherit' });
builder?.send('go on');
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => server.kill(signal));
process.on('exit', () => server.kill());
server.on('exit', (status) => process.exit(status ?? 1));
