// Opens pages for tests: one Chromium and one loopback server for each test file. Every page must end with a clean
// console and no uncaught error, unless its test says what it expects.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { PNG } from 'pngjs';
import { bot } from '../../tooling/src/drive/bot.ts';
import { launchLight } from '../../tooling/src/drive/browser.ts';
import { Player } from '../../tooling/src/drive/player.ts';
import { probeScript } from '../../tooling/src/drive/probe.ts';
import { BUNDLE, FULL_BUNDLE, ROOT, TAG } from '../../tooling/src/paths.ts';
import { serve } from '../../tooling/src/serve.ts';

/** Software GL says this whenever the browser composites a canvas, whoever drew it. */
const DRIVER_CHATTER = /GL Driver Message \(OpenGL, Performance.*ReadPixels/;

/** GAME_SCRIPT runs the tests on another build, to see that a new one fails without its fix. */
const script = readFileSync(process.env.GAME_SCRIPT ?? BUNDLE);
const files = new Map([['/game.js', { body: script, headers: { 'content-type': 'text/javascript' } }]]);
const requests = new EventEmitter();
/** Those of third parties, as many people's browsers do. */
const BLOCK_COOKIES = '--test-third-party-cookie-phaseout';
/** Names under .test are this machine, though the browser trusts them no more than any other site. */
const browser = await launchLight(['--host-resolver-rules=MAP *.test 127.0.0.1', BLOCK_COOKIES]);
const server = await serve((request, response) => {
  const [path, query] = request.url.split('?');
  const file = files.get(path);
  requests.emit(path, query);
  response.writeHead(file ? 200 : 204, file?.headers).end(file?.body);
});
after(async () => {
  server.close();
  await browser.close();
});

export const { origin } = server;
export const PHONE = { viewport: { width: 320, height: 620 }, hasTouch: true, isMobile: true };

/** Serves a file, and gives its address. The game's bundle is at /game.js. */
export function publish(body, headers = {}, path = `/${files.size}.html`) {
  files.set(path, { body, headers: { 'content-type': 'text/html; charset=utf-8', ...headers } });
  return server.origin + path;
}

/** Gives the query of the next request for a path. A page can report this way when Playwright has lost hold of it. */
export async function nextRequest(path) {
  return (await once(requests, path, { signal: AbortSignal.timeout(60_000) }))[0];
}

/** Serves a file from a package, and gives the tag that loads it. */
export function library(path) {
  const isStyle = path.endsWith('.css');
  const type = isStyle ? 'text/css' : 'text/javascript';
  const url = publish(readFileSync(join(ROOT, 'node_modules', path)), { 'content-type': type }, `/${path}`);
  return isStyle ? `<link rel="stylesheet" href="${url}">` : `<script src="${url}"></script>`;
}

/** A whole page round some markup. */
export function pageOf(markup, { lang = 'en', script = '<script src="/game.js"></script>' } = {}) {
  const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
  return `<!doctype html><html lang="${lang}">${head}<body marginwidth="0" marginheight="0">${script}${markup}`;
}

export class Tester extends Player {
  /** The `og-` events so far, less `og-track` and `og-phase` unless they are asked for by name. */
  events(type) {
    return this.read(
      (_, type) => probe.events.filter((event) => (type ? event.type === type : !/track|phase/.test(event.type))),
      type,
    );
  }

  async types() {
    return (await this.events()).map(({ type }) => type);
  }

  async details(type) {
    return (await this.events(type)).map(({ detail }) => detail);
  }

  async tracked(name) {
    return (await this.details('og-track')).filter((detail) => detail.name === name).map(({ data }) => data);
  }

  forgetEvents() {
    return this.read(() => void (probe.events.length = 0));
  }

  async set(properties) {
    await this.read((game, properties) => void Object.assign(game, properties), properties);
    await this.settle();
  }

  get(name) {
    return this.read((game, name) => game[name], name);
  }

  /** All the text in the element's shadow root. */
  text() {
    return this.read((game) => game.shadowRoot.textContent.replace(/\s+/g, ' '));
  }

  async centreOf(selector) {
    const { x, y, width, height } = await this.element.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Real touches, any number at once. */
  async fingers() {
    const screen = await this.page.context().newCDPSession(this.page);
    const down = new Map();
    const send = (type, touchPoints = [...down.values()]) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    return {
      put: (id, point) => send(down.has(id) ? 'touchMove' : 'touchStart', [...down.set(id, { id, ...point }).values()]),
      async lift(id) {
        const point = down.get(id);
        if (down.delete(id)) await send('touchEnd', [point]);
      },
      cancel: () => (down.clear(), send('touchCancel')),
    };
  }

  /** Waits in real time, with the game's clock still. */
  async reaches(phase) {
    await this.read(async (game, phase) => {
      for (let frame = 0; game.phase !== phase; frame++) {
        if (frame > 200) throw Error(`The game stays ${game.phase}, and is never ${phase}`);
        await probe.settle();
      }
    }, phase);
  }

  /** Plays on until the recorder has encoded something. It works in real time, and drops what it hasn't when it stops. */
  async filmed() {
    await this.read(async () => {
      for (let frame = 0; !probe.filming; frame++) {
        if (frame > 600) throw Error('The recorder never starts');
        await probe.advance(35, 35, false);
        await probe.settle();
      }
    });
  }

  /** Presses Play if need be, then the key that starts the clock. */
  async begin() {
    if ((await this.phase()) === 'home') await this.read((game) => game.play());
    await this.page.keyboard.press(bot.OPENING_KEY);
    await this.advance(100);
    assert.equal(await this.phase(), 'playing');
  }

  /** Scores, and lets the time run out. */
  async quickRound() {
    await this.begin();
    await this.play(bot.hasScored);
    await this.runOutTheClock();
  }

  /** Draws a frame, and gives the pixels of the board. */
  async picture() {
    await this.advance(20, { frameMs: 20, draw: true });
    const style = `${TAG}::part(modal) { visibility: hidden }`;
    return PNG.sync.read(await this.element.screenshot({ style }));
  }
}

/** How many different colours a picture has, at 5 bits a channel. A blank board with its buttons has under 300. */
export function colourCount({ data }) {
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4)
    colours.add(((data[at] >> 3) << 10) | ((data[at + 1] >> 3) << 5) | (data[at + 2] >> 3));
  return colours.size;
}

/** How many of a picture's pixels pass a test of their red, green and blue. */
export function countPixels({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += matches(data[at], data[at + 1], data[at + 2], data[at + 3]);
  return count;
}

/**
 * Opens `url`, or a page round `markup`, and waits for its game to start unless `wait` is false. The clock is the
 * test's unless `realClock`. `before` runs in the page ahead of its scripts. `allow` matches expected console lines.
 * With `full`, /game.js is the full script.
 */
export async function open(t, options = {}) {
  const {
    markup,
    url,
    query = '',
    headers,
    before,
    allow,
    realClock,
    full,
    wait = true,
    selector = TAG,
    ...rest
  } = options;
  const context = await browser.newContext({ viewport: { width: 720, height: 640 }, ...rest });
  const page = await context.newPage();
  const [problems, requests] = [[], []];
  context.on(
    'console',
    (message) => DRIVER_CHATTER.test(message.text()) || allow?.test(message.text()) || problems.push(message.text()),
  );
  context.on('weberror', (error) => problems.push(`uncaught: ${error.error().stack}`));
  context.on('request', (request) => requests.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  page.setDefaultTimeout(process.env.GAME_SCRIPT ? 10_000 : 60_000);
  await context.addInitScript(probeScript(realClock));
  if (full) await context.route('**/game.js', (route) => route.fulfill({ path: FULL_BUNDLE }));
  if (before) await context.addInitScript(before);
  await page.goto(
    (url ?? publish(pageOf(markup ?? `<${selector} seed="1" recording="off"></${selector}>`), headers)) + query,
  );
  const game = Object.assign(new Tester(page, selector), { requests });
  if (wait) await game.started();
  return game;
}
