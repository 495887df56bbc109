// Runs the real binary on a free port of loopback, for tests and benchmarks.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { SITE } from '../../../demo/tools/site.ts';
import { serverBinary } from './binary.ts';

export const JWT_SECRET = randomBytes(24).toString('hex');
export const ADMIN_TOKEN = randomBytes(24).toString('hex');

/** Every client here has one address, and plays its rounds in no time. A test of a limit unsets its own. */
const ROOMY = {
  ARCADE_REQUESTS: '100000',
  ARCADE_GUESTS: '100000',
  ARCADE_CONNECTIONS_EACH: '4096',
  ARCADE_STORAGE: '100000',
  ARCADE_EARLY: '3600',
  ARCADE_JWT_SECRET: JWT_SECRET,
  ARCADE_ADMIN_TOKEN: ADMIN_TOKEN,
};

/** Settings that put every limit back to its default. */
export const DEFAULT_LIMITS = Object.fromEntries(
  ['REQUESTS', 'GUESTS', 'CONNECTIONS_EACH', 'STORAGE'].map((name) => [`ARCADE_${name}`, undefined]),
);

export interface Arcade {
  origin: string;
  pid: number;
  /** Runs a command, such as `invite`, with the same settings. */
  command(...words: string[]): Promise<Outcome>;
  /** Its resident memory. */
  megabytes(): number;
  log(): string;
  /** Gives the exit status, which is null after SIGKILL. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the program to its end, with these settings alone. */
export async function runArcade(words: string[], env: NodeJS.ProcessEnv, cwd?: string): Promise<Outcome> {
  const binary = await serverBinary();
  return new Promise((resolve) => {
    const child = execFile(binary, words, { env, cwd }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

/** It has none of this process's environment, so it can't reach a database that anyone cares for. */
export async function startArcade(database: string, settings: NodeJS.ProcessEnv = {}): Promise<Arcade> {
  const env = { PORT: '0', DATABASE_URL: database, ARCADE_SITE: SITE, ...ROOMY, ...settings };
  const server = spawn(await serverBinary(), { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = (): unknown => server.kill('SIGKILL');
  process.on('exit', kill);
  const closed = once(server, 'close').finally(() => process.off('exit', kill));
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
  const origin = /http:\/\/[^/]+/.exec(`${line}`)?.[0];
  if (!origin) throw Error(log);
  return {
    origin,
    pid: server.pid!,
    command: (...words) => runArcade(words, { ...env, PORT: new URL(origin).port }),
    megabytes: () => Math.round(+execFileSync('ps', ['-o', 'rss=', '-p', `${server.pid}`]).toString() / 1024),
    log: () => log,
    async stop(signal = 'SIGTERM') {
      server.kill(signal);
      return (await closed)[0];
    },
  };
}
