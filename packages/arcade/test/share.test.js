// The page that a challenge link leads to: its preview, and where it sends a person.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CATALOGUE } from '../../../demo/src/catalogue.ts';
import { TEXTS } from '../../../demo/src/language.ts';
import { open, origin as shop, publish } from '../../core/test/harness.js';
import { Client } from '../src/client.ts';
import { Clock } from '../src/faults.ts';
import { documented, startCaddy, startNginx } from '../src/proxies.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, BOARD, newDatabase, onBoth } from './kit.js';

const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };
const unescaped = (text) => text.replace(/&\w+;/g, (entity) => ENTITIES[entity]);
const idOf = async (guest) => (await guest.ask('GET', 'me')).player.id;

/** As a chat app reads it: the tags, and `onward` for where its link leads. */
async function unfurl(client, query, game = 'monster-block') {
  const path = `/share/${game}?${typeof query === 'string' ? query : new URLSearchParams(query)}`;
  const { status, headers, body } = await client.send('GET', path);
  assert.deepEqual([status, headers.location, headers['set-cookie']], [200, undefined, undefined]);
  assert.doesNotMatch(body, /http-equiv/);
  const tags = [...body.matchAll(/<meta (?:name|property)="(.*?)" content="(.*?)">/g)];
  const onward = new URL(unescaped(/<a href="(.*?)"/.exec(body)[1]), client.origin + path).href;
  return { ...Object.fromEntries(tags.map(([, name, content]) => [name, unescaped(content)])), onward };
}

onBoth('a link unfurls with the player’s name, the score, the day and the game’s picture', async (t, database) => {
  const clock = new Clock();
  clock.set('2026-03-09T12:00:00Z');
  const arcade = await arcadeFor(t, database, clock.settings);
  const [ada, laptop, app] = [await arcade.guest('Ada'), await arcade.guest('Laptop'), arcade.visitor()];
  const { seed } = await ada.ask('GET', BOARD);
  const link = { by: await idOf(laptop), block: seed, beat: 12_045, edition: 'grand' };
  await laptop.ask('POST', 'me/devices', await ada.ask('POST', 'me/codes'));
  clock.step(86_400);

  const tags = await unfurl(app, link);
  const picture = `${arcade.origin}/pictures/monster-block.jpg`;
  for (const kind of ['og', 'twitter'])
    assert.deepEqual(
      ['title', 'description', 'image'].map((name) => tags[`${kind}:${name}`]),
      ['Ada scored 12,045 in Monster Block', 'The daily round of 9 March 2026. Can you beat it?', picture],
    );
  assert.equal(tags['og:url'], `${arcade.origin}/share/monster-block?${new URLSearchParams(link)}`);
  assert.equal(tags.onward, `${arcade.origin}/?block=${seed}&beat=12045&edition=grand`);

  const said = async (...given) => {
    const tags = await unfurl(app, ...given);
    return `${tags['og:title']} / ${tags['og:description']}`;
  };
  assert.equal(
    await said({ ...link, lang: 'de-AT' }),
    'Ada hat 12.045 Punkte in Monster Block geholt / Die Tagesrunde vom 09.03.2026. Schaffst du mehr?',
  );
  assert.equal(await said(link, 'crate-shift'), 'Ada scored 12,045 in Crate Shift / Can you beat it?');
  assert.equal(
    await said(`by=${link.by}&amp;lang=xx&amp;beat=7).`),
    'Ada scored 7 in Monster Block / Can you beat it?',
  );
  for (const by of ['', '%00', 'nosuch', '%ff%', link.by.slice(0, -1)])
    assert.equal(await said(`by=${by}&block=-1&beat=7`), 'A score of 7 in Monster Block / Can you beat it?');
  for (const game of ['monster-block', 'monster-bl', '%ff'])
    assert.equal(await said('beat=many', game), 'Monster Block / Play it in your browser.');
});

test('each of the site’s games has its own title in every language, its picture and its page', async (t) => {
  const app = (await arcadeFor(t)).visitor();
  for (const { slug } of CATALOGUE) {
    for (const [lang, texts] of Object.entries(TEXTS))
      assert.equal((await unfurl(app, { lang }, slug))['og:title'], texts[slug]);
    const { onward, 'og:image': image } = await unfurl(app, '', slug);
    assert.equal((await fetch(image)).headers.get('content-type'), 'image/jpeg');
    assert.match(await (await fetch(onward)).text(), RegExp(`<og-${slug}`));
  }
});

test('it leads to a page on the arcade’s own origin or an allowed one, and to no other', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: 'https://shop.example' });
  const referred = arcade.visitor({ referer: 'https://other.example/', 'sec-fetch-site': 'cross-site' });
  const leads = async (page) => (await unfurl(referred, { page, block: 7, beat: 9, ghost: 'a-_' })).onward;
  const challenge = 'block=7&beat=9&ghost=a-_';
  assert.equal(await leads('https://shop.example/a?b=c#d'), `https://shop.example/a?b=c&${challenge}#d`);
  assert.equal(await leads(`${arcade.origin}/games.html`), `${arcade.origin}/games.html?${challenge}`);
  for (const page of [
    'https://other.example/',
    'https://shop.example.other.example/',
    `${arcade.origin}@other.example/`,
    arcade.origin.slice(0, -1),
    '//other.example',
    'javascript:alert(1)',
    'blob:https://shop.example/1',
  ])
    assert.equal(await leads(page), `${arcade.origin}/?${challenge}`, page);
});

test('it still leads on while the database fails, and counts toward an address’s requests', async (t) => {
  const database = await newDatabase();
  const arcade = await arcadeFor(t, database, { ARCADE_REQUESTS: '1', logs: /ARCADE_REQUESTS/ });
  await sql(database, 'DROP TABLE days');
  const tags = await unfurl(arcade.visitor(), 'block=7&beat=9');
  assert.deepEqual(
    [tags['og:title'], tags.onward],
    ['A score of 9 in Monster Block', `${arcade.origin}/?block=7&beat=9`],
  );
  const replies = await Promise.all([...Array(40)].map(() => arcade.visitor().send('GET', '/share/monster-block')));
  assert.ok(replies.some(({ status }) => status === 429));
});

for (const [language, start] of [
  ['nginx', startNginx],
  ['caddyfile', startCaddy],
])
  test(`behind the manual’s ${language} for /games, its addresses are the public ones`, async (t) => {
    const arcade = await arcadeFor(t, undefined, { ARCADE_BEHIND_PROXY: 'true', ARCADE_PATH: '/games' });
    const proxy = await start(arcade.origin, documented(language)[1]);
    t.after(proxy.close);
    const [base, page] = [`${proxy.origin}/games`, `${proxy.origin}/offers`];
    const app = new Client(base, {}, { ca: proxy.ca });
    const tags = await unfurl(app, 'beat=9', 'crate-shift');
    assert.deepEqual(
      [tags['og:url'], tags['og:image'], tags.onward],
      [`${base}/share/crate-shift?beat=9`, `${base}/pictures/crate-shift.jpg`, `${base}/crate-shift.html?beat=9`],
    );
    assert.equal((await unfurl(app, { page, beat: 9 })).onward, `${page}?beat=9`);
  });

test('a browser goes on with no tap and can go back, and a name stays text', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: shop });
  const [name, host] = [`"><img src=x>'&lt;</a>`, publish('<title>Shop</title>')];
  const query = new URLSearchParams({ by: await idOf(await arcade.guest(name)), page: host, block: 7, beat: 9 });
  const link = `${arcade.origin}/share/monster-block?${query}`;
  const chat = publish(`<a href="${link.replaceAll('&', '&amp;')}">Link</a>`);
  const { page } = await open(t, { url: chat, wait: false, realClock: true });
  await page.getByRole('link').click();
  await page.waitForURL(`${host}?block=7&beat=9`);
  await page.goBack();
  assert.equal(page.url(), chat);

  const { page: still } = await open(t, { url: link, wait: false, javaScriptEnabled: false });
  const title = `${name} scored 9 in Monster Block`;
  assert.equal(await still.locator('[property="og:title"]').getAttribute('content'), title);
  assert.deepEqual([await still.getByRole('heading').textContent(), await still.locator('img').count()], [title, 0]);
  const { headers } = await fetch(link);
  assert.match(headers.get('content-security-policy'), /^default-src 'none'; script-src 'nonce-\w+';/);
});
