// What the site sends, with a key and without one. PostHog's place is taken by a server on loopback.
import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { open } from '../../packages/core/test/harness.js';
import { serve } from '../../packages/tooling/src/serve.ts';
import { followLink, publishSite, standInForSponsor } from './site.js';

const KEY = 'phc_ThisKeyIsOnlyForTests0123456789';

const received = [];
const mock = await serve(async (request, response) => {
  const body = await buffer(request);
  const text = `${body[0] === 0x1f ? gunzipSync(body) : body}`;
  if (text) received.push(...[JSON.parse(text)].flatMap((sent) => sent.batch ?? sent));
  response.writeHead(200, { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' }).end('{}');
});
after(mock.close);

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
  for (let tries = 0; received.length < names.length && tries < 200; tries++) await sleep(50);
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
