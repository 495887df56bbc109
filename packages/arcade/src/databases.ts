// Empty databases of both kinds, in a temporary folder. PostgreSQL is a server of our own, on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { CACHE } from '../../tooling/src/paths.ts';
import { serve } from '../../tooling/src/serve.ts';
import { fail, run, which } from '../../tooling/src/shell.ts';

export interface Databases {
  /** Gives a new one's address. */
  create(): string;
  close(): Promise<void>;
}

const DEBIANS = '/usr/lib/postgresql';
const NOBODY = 65534;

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
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  let count = 0;
  return {
    create: () => `sqlite:${join(folder, `${++count}.sqlite`)}`,
    close: async () => rmSync(folder, { recursive: true }),
  };
}

async function postgres(): Promise<Databases> {
  const [programs, folder] = [postgresFolder(), mkdtempSync(join(tmpdir(), 'arcade-'))];
  // It refuses to run as root.
  const options = { cwd: folder, ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }) };
  if (options.uid) chownSync(folder, NOBODY, NOBODY);
  const settings = ['--auth=trust', '--username=arcade', '--encoding=UTF8', '--locale=C', '--no-sync'];
  execFileSync(join(programs, 'initdb'), [...settings, folder], options);
  const placeholder = await serve(() => {});
  const { port } = new URL(placeholder.origin);
  placeholder.close();

  const flags = ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', ''];
  const server = spawn(join(programs, 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  process.on('exit', () => server.kill('SIGQUIT'));
  let log = '';
  await new Promise((resolve, reject) => {
    createInterface(server.stderr).on('line', (line) =>
      line.includes('ready to accept') ? resolve(0) : (log += line),
    );
    server.on('exit', () => reject(Error(`PostgreSQL didn't start: ${log}`)));
  });
  let count = 0;
  return {
    create() {
      execFileSync(join(programs, 'createdb'), ['-h', '127.0.0.1', '-p', port, '-U', 'arcade', `arcade${++count}`]);
      return `postgres://arcade@127.0.0.1:${port}/arcade${count}`;
    },
    async close() {
      server.kill('SIGQUIT');
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

export const KINDS = { SQLite: sqlite, PostgreSQL: postgres };
