// Empty databases of both kinds, in a temporary folder. PostgreSQL is a server of our own, on loopback.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE } from '../../tooling/src/paths.ts';
import { fail, output, run, which } from '../../tooling/src/shell.ts';
import { AS_NOBODY, type Daemon, freePort, makeCertificate, ownFolder, startDaemon } from './daemons.ts';

export interface Databases {
  /** Gives a new one's address. */
  create(): string;
  close(): Promise<void>;
  /** SQLite has none. */
  server?: DatabaseServer;
}

export interface DatabaseServer {
  /** The file of the certificate that it offers. */
  certificate: string;
  pids(): number[];
  /** SIGINT stops it cleanly, and SIGQUIT as a crash would. */
  stop(signal: NodeJS.Signals): Promise<void>;
  start(): Promise<void>;
}

const DEBIANS = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs: on PATH, Debian's, or else conda-forge's. */
export function postgresFolder(): string {
  const debians = existsSync(DEBIANS) ? readdirSync(DEBIANS).map((version) => join(DEBIANS, version, 'bin')) : [];
  const [onPath, prefix] = [which('initdb'), join(CACHE, 'postgresql')];
  const folders = [...debians, ...(onPath ? [dirname(onPath)] : []), join(prefix, 'bin')];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (found) return found;
  const conda = which('micromamba', 'mamba', 'conda') ?? fail('The arcade’s tests need PostgreSQL’s initdb on PATH.');
  run(conda, ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'postgresql']);
  return join(prefix, 'bin');
}

async function sqlite(): Promise<Databases> {
  const folder = ownFolder();
  let count = 0;
  return {
    create: () => `sqlite:${join(folder, `${++count}.sqlite`)}`,
    close: async () => rmSync(folder, { recursive: true }),
  };
}

async function postgres(): Promise<Databases> {
  const [programs, folder, port] = [postgresFolder(), ownFolder(), `${await freePort()}`];
  const settings = ['--auth=trust', '--username=arcade', '--encoding=UTF8', '--locale=C', '--no-sync'];
  execFileSync(join(programs, 'initdb'), [...settings, folder], { cwd: folder, ...AS_NOBODY });
  makeCertificate(folder);
  const flags = [
    '-D',
    folder,
    '-h',
    '127.0.0.1',
    '-p',
    port,
    '-k',
    '',
    '-l',
    '--ssl-cert-file=cert.pem',
    '--ssl-key-file=key.pem',
  ];
  const start = (): Promise<Daemon> =>
    startDaemon([join(programs, 'postgres'), ...flags], folder, (log) => log.includes('ready to accept'));
  let [daemon, count] = [await start(), 0];
  return {
    create() {
      execFileSync(join(programs, 'createdb'), ['-h', '127.0.0.1', '-p', port, '-U', 'arcade', `arcade${++count}`]);
      return `postgres://arcade@127.0.0.1:${port}/arcade${count}?sslmode=disable`;
    },
    async close() {
      await daemon.stop('SIGQUIT');
      rmSync(folder, { recursive: true });
    },
    server: {
      certificate: join(folder, 'cert.pem'),
      pids: () => [
        daemon.child.pid!,
        ...(output('pgrep', ['-P', `${daemon.child.pid}`])
          ?.split('\n')
          .map(Number) ?? []),
      ],
      stop: (signal) => daemon.stop(signal),
      start: async () => void (daemon = await start()),
    },
  };
}

export const KINDS = { SQLite: sqlite, PostgreSQL: postgres };
