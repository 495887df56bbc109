// Opens the benchmark's pages. Each has its script inline, so that nothing is measured but parsing and running it.
import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, SOFTWARE_GL } from '../drive/browser.ts';
import { BUNDLE, FULL_BUNDLE, ROOT, TAG } from '../paths.ts';
import { serve, type Server } from '../serve.ts';
import type { Film } from './film.ts';
import { installGauge } from './gauge.ts';

export const BLOCK = 20261225;
/** By name. GAME_SCRIPT adds another build, such as the last release's, to compare with. */
export const SCRIPTS: Record<string, string> = {
  full: FULL_BUNDLE,
  small: BUNDLE,
  ...(process.env.GAME_SCRIPT && { other: process.env.GAME_SCRIPT }),
};

/** What the twin is given, all of it loaded before its clock starts. */
export interface TwinInput {
  film: Film<number[]>;
  palette: number[][];
  /** A data URL. */
  atlas: string;
}

const SHADERS = ['kit/render', 'monster-block/scene'].map((crate) => join(ROOT, 'rust', crate, 'shaders'));

/** Runs in the page. */
async function launch(): Promise<void> {
  const [script, given] = await Promise.all([
    fetch('script').then((reply) => reply.text()),
    fetch('given').then((reply) => reply.text()),
  ]);
  if (given) {
    const input = JSON.parse(given, (key, value) =>
      /^(matrices|colours|finishes)$/.test(key) ? new Float32Array(value) : value,
    );
    Object.assign(window, {
      given: { ...input, atlas: await createImageBitmap(await (await fetch(input.atlas)).blob()) },
    });
  }
  // Chromium is busy with a new window's own interface for most of a second, which is no part of either script's cost.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  gauge.scriptStart = performance.now();
  console.timeStamp('script start');
  document.head.append(Object.assign(document.createElement('script'), { text: script }));
}

export class Lab {
  readonly browser: Browser;
  readonly twinScript: string;
  readonly #server: Server;
  readonly #files: Record<string, string>;

  private constructor(browser: Browser, twinScript: string, server: Server, files: Record<string, string>) {
    [this.browser, this.twinScript, this.#server, this.#files] = [browser, twinScript, server, files];
  }

  static async open(graphics = SOFTWARE_GL): Promise<Lab> {
    const entryPoints = [fileURLToPath(new URL('twin/main.ts', import.meta.url))];
    const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false });
    const files: Record<string, string> = {};
    const server = await serve((request, response) => {
      // An isolated page gets a clock that counts microseconds.
      const isolation = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
      response.writeHead(200, { ...isolation, 'content-type': 'text/html; charset=utf-8' }).end(files[request.url!]);
    });
    const browser = await launchChromium([...graphics, '--js-flags=--expose-gc']);
    return new Lab(browser, outputFiles[0]!.text, server, files);
  }

  /** `recording` lets the gauge keep frames and find the wasm's memory, which costs time. */
  game(attributes = 'quality="high" recording="off"', recording = false, script = FULL_BUNDLE): Promise<Page> {
    const tag = `<${TAG} id="game" seed="${BLOCK}" muted style="height: 720px" ${attributes}></${TAG}>`;
    return this.#visit(tag, readFileSync(script, 'ascii'), '', recording);
  }

  twin(input: TwinInput): Promise<Page> {
    const shaders = Object.fromEntries(
      SHADERS.flatMap((folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])),
    );
    return this.#visit('', this.twinScript, JSON.stringify({ ...input, shaders }), false);
  }

  /** A page with nothing but the fine clock. */
  async blank(): Promise<Page> {
    this.#files['/'] = '<!doctype html><script>globalThis.__name = (f) => f</script>';
    const page = await this.browser.newPage();
    await page.goto(this.#server.origin);
    return page;
  }

  async close(): Promise<void> {
    this.#server.close();
    await this.browser.close();
  }

  /** Resolves once the first frame is finished, with the clock held. */
  async #visit(markup: string, script: string, given: string, recording: boolean): Promise<Page> {
    const setUp = `globalThis.__name = (f) => f; (${installGauge.toString()})(${recording}); (${launch.toString()})()`;
    const body = `<!doctype html><body style="margin: 0; overflow: hidden; background: #f7edd8">${markup}<script>${setUp}</script>`;
    Object.assign(this.#files, { '/': body, '/script': script, '/given': given });
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', (error) => console.error(error));
    await page.goto(this.#server.origin);
    await page.evaluate(() => gauge.firstFrameMs.then(gauge.hold));
    return page;
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
