// The three engines: where each one's driver is, and what it is asked for.
import { join } from 'node:path';
import { findChromium, SOFTWARE_GL } from '../drive/browser.ts';
import { CACHE } from '../paths.ts';
import { fail, putFirstOnPath, run, which } from '../shell.ts';

export interface Engine {
  name: string;
  /** The path of its WebDriver server. */
  driver: string;
  capabilities: object;
}

export function need(program: string, debianPackage: string): string {
  return which(program) ?? fail(`${program} is missing. Run \`apt-get install ${debianPackage}\`.`);
}

/** Debian doesn't package it. */
function setUpGeckodriver(): string {
  const prefix = join(CACHE, 'geckodriver');
  putFirstOnPath(join(prefix, 'bin'));
  const conda = which('micromamba', 'mamba', 'conda');
  if (conda && !which('geckodriver')) {
    console.log(`Installing geckodriver from conda-forge into ${prefix}`);
    run(conda, ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'geckodriver']);
  }
  return which('geckodriver') ?? fail('geckodriver is missing. Run `cargo install geckodriver`.');
}

export function findEngines(): Engine[] {
  // Chromium refuses to start as root with its sandbox on.
  const args = process.getuid?.() === 0 ? [...SOFTWARE_GL, '--no-sandbox'] : SOFTWARE_GL;
  return [
    {
      name: 'chromium',
      driver: need('chromedriver', 'chromium-driver'),
      capabilities: { 'goog:chromeOptions': { binary: findChromium(), args } },
    },
    {
      name: 'firefox',
      driver: setUpGeckodriver(),
      capabilities: { 'moz:firefoxOptions': { binary: which('firefox') ?? need('firefox-esr', 'firefox-esr') } },
    },
    { name: 'webkit', driver: need('WebKitWebDriver', 'webkit2gtk-driver'), capabilities: {} },
  ];
}
