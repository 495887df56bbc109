// Starts Chromium.
import { type Browser, chromium } from 'playwright-core';
import { findChromium as find, findLightChromium, LEAN } from '../../../check/src/chromium.ts';
import { fail } from '../shell.ts';

export function findChromium(): string {
  try {
    return find();
  } catch (error) {
    fail((error as Error).message);
  }
}

/** Software GL, so that every machine draws the same picture. */
export const SOFTWARE_GL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** As a machine with no GPU runs: software GL for WebGL alone, and the page composited on the CPU. */
export const NO_GPU = ['--use-angle=swiftshader-webgl', '--enable-unsafe-swiftshader'];

/** `ignoreDefaultArgs` are those of Playwright's own to leave out. */
export function launchChromium(args: string[] = SOFTWARE_GL, ignoreDefaultArgs: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...args, '--disable-quic', LEAN],
    ignoreDefaultArgs,
  });
}

/** For tests that need a page and nothing else of a browser's. */
export function launchLight(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findLightChromium(), args: [...NO_GPU, ...args, '--disable-quic', LEAN] });
}
