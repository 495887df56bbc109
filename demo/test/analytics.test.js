// What the site sends, with a key and without one. PostHog's place is taken by a server on loopback.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { open } from '../../packages/core/test/harness.js';
import { serve } from '../../packages/tooling/src/serve.ts';
import { followLink, publishSite, standInForSponsor } from './site.js';

const KEY = 'phc_ThisKeyIsOnlyForTests0123456789';

const received = [];
const arrivals = new EventEmitter();
const mock = await serve(async (request, response) => {
  const body = await buffer(request);
  const text = `${body[0] === 0x1f ? gunzipSync(body) : body}`;
  if (text) received.push(...[JSON.parse(text)].flatMap((sent) => sent.batch ?? sent));
  response.writeHead(200, { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' }).end('{}');
  arrivals.emit('request');
});
after(mock.close);

async function receiveUntil(enough) {
  const signal = AbortSignal.timeout(60_000);
  while (!enough()) await once(arrivals, 'request', { signal });
}

const keyed = await publishSite({ POSTHOG_KEY: KEY, POSTHOG_HOST: mock.origin }, '/keyed/');

/** The client drops the events of a browser that says it is automated. */
function passForAPerson() {
  const userAgent = navigator.userAgent.replace('Headless', '');
  for (const [name, value] of Object.entries({ userAgent, userAgentData: undefined, webdriver: false }))
    Object.defineProperty(navigator, name, { value });
}

test('with a key, the page view, og-track events and sponsor clicks reach PostHog, and nothing else does', async (t) => {
  const game = await open(t, { url: keyed.url, before: passForAPerson });
  await standInForSponsor(game.page);
  await game.click('Bolt');
  await followLink(game, 'hero-create');
  await followLink(game, 'footer-logo');
  await game.click('Play');

  const tracked = await game.details('og-track');
  const names = ['$pageview', 'sponsor_click', 'sponsor_click', ...tracked.map(({ name }) => name)];
  await receiveUntil(() => received.length >= names.length);
  assert.deepEqual(received.map(({ event }) => event).sort(), names.sort());

  const sent = (name, property) =>
    received.filter(({ event }) => event === name).map(({ properties }) => properties[property]);
  assert.deepEqual(sent('$pageview', '$current_url'), [keyed.url]);
  assert.deepEqual(sent('$pageview', 'token'), [KEY]);
  assert.deepEqual(sent('view', 'mode'), ['random']);
  assert.deepEqual(sent('play', 'monster'), ['bolt']);
  assert.deepEqual(sent('sponsor_click', 'placement').sort(), ['footer_logo', 'hero_create']);

  const elsewhere = game.requests.filter((url) => !url.startsWith(keyed.url)).map((url) => url.split('?')[0]);
  assert.deepEqual(new Set(elsewhere), new Set([`${mock.origin}/e/`, 'https://www.tripo3d.ai/']));
  assert.deepEqual(await game.page.context().cookies(), []);
});

/** Runs in the page. Notes even a cookie that is set only to be deleted. */
function watchCookies() {
  const { get, set } = Object.getOwnPropertyDescriptor(Document.prototype, 'cookie');
  window.cookieWrites = [];
  Object.defineProperty(document, 'cookie', {
    get,
    set(cookie) {
      window.cookieWrites.push(cookie);
      set.call(this, cookie);
    },
  });
}

/** Each runs in the page, and spoils the storage that it is given the name of. */
const STORAGE_FAULTS = {
  'is blocked': (name) =>
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  'is missing': (name) => Object.defineProperty(window, name, { value: null }),
  'drops what is written': (name) =>
    Object.defineProperty(window, name, { value: { getItem: () => null, setItem() {}, removeItem() {} } }),
  'is full': (name) => {
    let filling = '';
    for (let size = 1 << 23; size; size >>= 1) {
      const more = filling + 'x'.repeat(size);
      try {
        window[name].setItem('filling', more);
        filling = more;
      } catch {
        // A smaller piece may fit.
      }
    }
  },
};

/** Opens the site and presses Play. Gives the page, and the ids that its events were sent under. */
async function visit(t, prepare = '') {
  const query = `?visit=${crypto.randomUUID()}`;
  const before = `(${passForAPerson})(); (${watchCookies})(); ${prepare}`;
  const game = await open(t, { url: keyed.url, query, before });
  await game.click('Play');
  const sent = () => received.filter(({ properties }) => properties.$current_url.endsWith(query));
  await receiveUntil(() => ['$pageview', 'play'].every((name) => sent().some(({ event }) => event === name)));
  return { page: game.page, ids: new Set(sent().map(({ properties }) => properties.distinct_id)) };
}

test('where storage works, the id is kept there, and no cookie is written', async (t) => {
  const { page, ids } = await visit(t);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual([...ids], [JSON.parse(stored[`ph_${KEY}_posthog`]).distinct_id]);
  assert.ok(!('monster-block:trial' in stored));
  assert.deepEqual(await page.evaluate('cookieWrites'), []);
});

for (const name of ['localStorage', 'sessionStorage']) {
  for (const [fault, spoil] of Object.entries(STORAGE_FAULTS)) {
    test(`where ${name} ${fault}, events are sent under one id, and no cookie is written`, async (t) => {
      const { page, ids } = await visit(t, `(${spoil})('${name}');`);
      assert.equal(ids.size, 1);
      assert.deepEqual([await page.evaluate('cookieWrites'), await page.context().cookies()], [[], []]);
    });
  }
}

test('the game plays when the client is blocked', async (t) => {
  const game = await open(t, { url: 'about:blank', wait: false, allow: /ERR_BLOCKED_BY_CLIENT/ });
  const [client] = Object.entries(keyed.files).find(([path, body]) => /\.js$/.test(path) && body.includes('$lib'));
  await game.page.route(keyed.url + client, (route) => route.abort('blockedbyclient'));
  await game.page.goto(keyed.url);
  await game.started();
  await game.begin();
  assert.ok(game.requests.includes(keyed.url + client));
});

test('with no key, the client is not in the build and nothing leaves either page', async (t) => {
  const { url, files } = await publishSite({ POSTHOG_HOST: mock.origin });
  for (const [path, body] of Object.entries(files)) assert.doesNotMatch(`${path} ${body}`, /posthog/i, path);

  const game = await open(t, { url, before: passForAPerson });
  await game.begin();
  await game.page.goto(`${url}workbench.html`);
  await game.started();
  await game.begin();
  assert.deepEqual(
    game.requests.filter((request) => !request.startsWith(url)),
    [],
  );
});

test('the build refuses a key that is not a public one, without repeating it, and a malformed host', async () => {
  for (const key of [KEY.replace('phc', 'phx'), KEY.replace('phc', 'phs'), 'phc_short', `${KEY} `]) {
    await assert.rejects(
      publishSite({ POSTHOG_KEY: key, POSTHOG_HOST: mock.origin }),
      ({ message }) => /must be a public project key/.test(message) && !message.includes(key),
    );
  }
  for (const host of ['127.0.0.1', mock.origin.replace('//', '//user:secret@'), `${mock.origin}?secret`]) {
    await assert.rejects(publishSite({ POSTHOG_KEY: KEY, POSTHOG_HOST: host }), /POSTHOG_HOST must be/);
  }
});
