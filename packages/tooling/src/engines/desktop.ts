// A virtual screen and an empty home folder, so that the browsers open no window and leave no download behind.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { need } from './browsers.ts';

/** Gives the environment for programs that run on it. It lasts until the command ends. */
export async function openDesktop(): Promise<NodeJS.ProcessEnv> {
  const flags = ['-displayfd', '3', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp', '-noreset'];
  const screen = spawn(need('Xvfb', 'xvfb'), flags, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const home = mkdtempSync(join(tmpdir(), 'og-engines-'));
  process.on('exit', () => {
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const [display] = (await once(createInterface(screen.stdio[3] as Readable), 'line')) as [string];
  screen.unref();
  const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG_|WAYLAND_)/.test(name));
  return { ...Object.fromEntries(inherited), HOME: home, DISPLAY: `:${display}` };
}
