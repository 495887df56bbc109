// Runs other people's servers on loopback, each in a temporary folder and with no rights.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { serve } from '../../tooling/src/serve.ts';
import { which } from '../../tooling/src/shell.ts';

const NOBODY = 65534;
/** PostgreSQL and PgBouncer refuse to run as root. */
export const AS_NOBODY = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

export interface Daemon {
  child: ChildProcess;
  log(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export function program(name: string): string {
  const path = [which(name), `/usr/sbin/${name}`].find((path) => path && existsSync(path));
  if (!path) throw Error(`The arcade’s tests need ${name}. On Debian, .ci/run installs all that they need.`);
  return path;
}

/** Call it again after putting files there, to hand those over too. */
export function ownFolder(folder = mkdtempSync(join(tmpdir(), 'arcade-'))): string {
  if (AS_NOBODY.uid) for (const name of ['', ...readdirSync(folder)]) chownSync(join(folder, name), NOBODY, NOBODY);
  return folder;
}

export async function freePort(): Promise<number> {
  const placeholder = await serve(() => {});
  placeholder.close();
  return +new URL(placeholder.origin).port;
}

/** Makes `cert.pem` and `key.pem`, for 127.0.0.1, localhost and every name under .test that the tests use. */
export function makeCertificate(folder: string): void {
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:arcade.test';
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', 'key.pem'];
  const extensions = ['-addext', names, '-addext', 'basicConstraints=CA:FALSE'];
  const flags = ['req', '-x509', '-subj', '/CN=arcade.test', '-out', 'cert.pem', ...key, ...extensions];
  execFileSync(program('openssl'), flags, { cwd: folder, stdio: 'ignore' });
  ownFolder(folder);
}

export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  const isUp = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return isUp;
}

/** Resolves once `isReady` says so, which is given the log so far. */
export async function startDaemon(
  [path, ...flags]: string[],
  folder: string,
  isReady: (log: string) => boolean | Promise<boolean>,
): Promise<Daemon> {
  const env = { HOME: folder };
  const child = spawn(path!, flags, { ...AS_NOBODY, cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const kill = (): unknown => child.kill('SIGQUIT');
  process.on('exit', kill);
  let [log, isOver] = ['', false];
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close').then(() => ((isOver = true), process.off('exit', kill)));
  while (!(await isReady(log))) {
    if (isOver) throw Error(`${path} didn't start: ${log}`);
    await wait(20);
  }
  return {
    child,
    log: () => log,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}
