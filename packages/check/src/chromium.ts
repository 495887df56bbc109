// Finds and starts Chromium. Playwright's own download is used only if there is no other.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { BrowserError, messageOf } from './errors.ts';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome'];
/** Chromium's engine with none of its windows, which opens a page for two thirds of the work. */
const SHELL = 'chromium-headless-shell';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** For WebGL alone. The page itself is composited on the CPU, which halves the work of a run. */
const SOFTWARE_GL = ['--use-angle=swiftshader-webgl', '--enable-unsafe-swiftshader'];

/** Routing stops ordinary requests. These stop what it never sees, such as sockets and connections made in advance. */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

/**
 * Chromium loads its address bar's pop-ups for every new context, which takes longer than most checks. The switch
 * replaces Playwright's own, so the rest of the list repeats those of its features that matter here.
 */
export const LEAN = `--disable-features=${[
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton',
  'AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying',
  'OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning,DestroyProfileOnBrowserClose',
]}`;

/** The path of Chromium: `CHROMIUM` if that is set, or else the first that is installed. Throws a `BrowserError`. */
export function findChromium(): string {
  return find(PROGRAMS);
}

/** The same, but its headless shell comes first. */
export function findLightChromium(): string {
  return find([SHELL, ...PROGRAMS]);
}

function find(programs: string[]): string {
  const { CHROMIUM, PATH = '' } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new BrowserError(`Chromium is not at ${CHROMIUM}, where CHROMIUM says.`);
  const onPath = programs.flatMap((program) =>
    PATH.split(delimiter).flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]),
  );
  const found = CHROMIUM || [...onPath, MAC_CHROME, chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  throw new BrowserError(
    'Chromium is missing. Run `apt-get install chromium` or `npx playwright-core install chromium`, or set CHROMIUM to its path.',
  );
}

export async function launchOffline(): Promise<Browser> {
  const executablePath = findLightChromium();
  try {
    return await chromium.launch({ executablePath, args: [...SOFTWARE_GL, ...NO_NETWORK, LEAN] });
  } catch (error) {
    throw new BrowserError(`Chromium at ${executablePath} did not start: ${messageOf(error)}`);
  }
}
