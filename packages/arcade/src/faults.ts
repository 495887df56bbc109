// What goes wrong under a server: its disk fills, and its clock is set.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AS_NOBODY, ownFolder, program } from './daemons.ts';
import type { Databases } from './databases.ts';

/** No file of the database can be written past so many bytes, until what it gives is called. */
export function fillDisk({ server }: Databases, arcadesPid: number, bytes = 0): () => Promise<void> {
  const limit = (to: string): void => {
    for (const pid of server?.pids() ?? [arcadesPid])
      spawnSync(program('prlimit'), [`--pid=${pid}`, `--fsize=${to}:`], server ? AS_NOBODY : {});
  };
  limit(`${bytes}`);
  return async () => {
    if (!server) return limit('unlimited');
    // PostgreSQL stops when it can't write its log, and whoever runs it starts it again.
    await server.stop('SIGQUIT');
    await server.start();
  };
}

/** The time of day of any server that has its `settings`. It goes on running wherever it is set. */
export class Clock {
  readonly settings: NodeJS.ProcessEnv;
  readonly #file = join(ownFolder(), 'offset');
  #seconds = 0;

  constructor() {
    const folders = ['/usr/local/lib', '/usr/lib', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
    const library = folders.map((folder) => `${folder}/faketime/libfaketimeMT.so.1`).find(existsSync);
    if (!library) throw Error('The arcade’s tests need libfaketime. On Debian, .ci/run installs all that they need.');
    this.settings = {
      LD_PRELOAD: library,
      FAKETIME_TIMESTAMP_FILE: this.#file,
      FAKETIME_NO_CACHE: '1',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
    };
    this.step(0);
  }

  step(seconds: number): void {
    this.#seconds += seconds;
    writeFileSync(`${this.#file}.new`, `${this.#seconds < 0 ? '' : '+'}${this.#seconds}\n`);
    renameSync(`${this.#file}.new`, this.#file);
  }

  set(time: string): void {
    this.step(Math.ceil((Date.parse(time) - Date.now()) / 1000) - this.#seconds);
  }
}
