// Finds and starts Chromium. Playwright's own download is used only if there is no other.
import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { fail, which } from '../shell.ts';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findChromium(): string {
  const places = [
    process.env.CHROMIUM,
    which('chromium', 'chromium-browser', 'google-chrome'),
    MAC_CHROME,
    chromium.executablePath(),
  ];
  return (
    places.find((path) => path && existsSync(path)) ??
    fail(
      'Chromium is missing. Run `apt-get install chromium` or `npx playwright-core install chromium`, or set CHROMIUM to its path.',
    )
  );
}

/** Software GL, so that every machine draws the same picture. */
export const SOFTWARE_GL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** As a machine with no GPU runs: software GL for WebGL alone, and the page composited on the CPU. */
export const NO_GPU = ['--use-angle=swiftshader-webgl', '--enable-unsafe-swiftshader'];

/** `ignoreDefaultArgs` are those of Playwright's own to leave out. */
export function launchChromium(args: string[] = SOFTWARE_GL, ignoreDefaultArgs: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...args, '--disable-quic'], ignoreDefaultArgs });
}
