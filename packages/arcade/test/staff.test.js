// How staff get in, and stay out. `guard.test.js` tries every route as everyone else.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serverBinary } from '../src/binary.ts';
import { Client } from '../src/client.ts';
import { ownFolder, program } from '../src/daemons.ts';
import { Clock } from '../src/faults.ts';
import { documented, nginxWith, startCaddy, startNginx } from '../src/proxies.ts';
import { ADMIN_TOKEN, runArcade } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { AS_THE_PAGE, inviteLink, PASSWORD, secretOf } from '../src/staff.ts';
import { arcadeFor, assertRefused, eventually, newDatabase, onBoth } from './kit.js';

const DAY = 86_400;
const page = (arcade, headers, line) => arcade.visitor({ ...AS_THE_PAGE, ...headers }, line);
const whoIs = async (client) => (await client.send('GET', '/api/admin/session')).body.staff?.name;
const idOf = async (member) => (await member.ask('GET', 'admin/session')).staff.id;
const joining = (secret, name, password = PASSWORD) => ['POST', 'admin/join', { secret, name, password }];
const signingIn = (name, password = PASSWORD) => ['POST', 'admin/sign-in', { name, password }];
const assertSpent = (arcade, secret) => assertRefused(page(arcade), ...joining(secret, 'Eve'), 404, 'bad-invitation');

onBoth('a link works once, even for two at once, and no secret is stored or logged', async (t, database) => {
  const arcade = await arcadeFor(t, database, { ARCADE_ADMIN_TOKEN: undefined, ARCADE_LOG: 'debug' });
  const link = await inviteLink(arcade);
  const secret = secretOf(link);
  assert.equal(link, `${arcade.origin}/admin/#invite=${secret}`);
  assert.deepEqual(await page(arcade).ask('POST', 'admin/invitation', { secret }), { name: null });
  for (const [name, password, field] of [
    ['Ada', ' too short ', 'password'],
    [' ', PASSWORD, 'name'],
  ]) {
    const { status, body } = await page(arcade).send('POST', '/api/admin/join', { secret, name, password });
    assert.deepEqual([status, body.field], [400, field]);
  }
  const stored = await sql(database, 'SELECT * FROM invitations');

  const pages = [page(arcade), page(arcade)];
  const replies = await Promise.all(
    pages.map((each, at) => each.send('POST', '/api/admin/join', { secret, name: `Ada ${at}`, password: PASSWORD })),
  );
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 404]);
  const winner = replies.findIndex(({ status }) => status === 200);
  assert.equal(await whoIs(pages[winner]), `Ada ${winner}`);
  assert.match(
    replies[winner].headers['set-cookie'][0],
    /; Path=\/api\/admin; HttpOnly; SameSite=Strict; Max-Age=\d+$/,
  );

  stored.push(...(await sql(database, 'SELECT * FROM staff; SELECT * FROM staff_sessions; SELECT * FROM deeds')));
  for (const each of [secret, PASSWORD, pages[winner].headers.cookie.split('=')[1]])
    assert.ok(!`${stored}${arcade.log()}`.includes(each));
  assert.doesNotMatch(arcade.log(), /Ada|#invite/);
});

onBoth('a member signs in as people type, signs out, and gets a new password', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, phone] = [await arcade.staff('Işık Ada'), page(arcade)];
  await phone.ask(...signingIn(' IŞIK  ａｄａ\r\n', `${PASSWORD} `));
  for (const wrong of [signingIn('Işık Ada', PASSWORD.toUpperCase()), signingIn('Nobody\0'), signingIn('', '')])
    await assertRefused(page(arcade), ...wrong, 401, 'wrong-password');
  const { secret } = await ada.ask('POST', 'admin/invitations');
  await assertRefused(page(arcade), ...joining(secret, 'IŞIK ADA'), 409, 'name-taken');
  await page(arcade).ask(...joining(secret, 'Bo'));

  const copy = page(arcade, phone.headers);
  for (let times = 2; times--;) await phone.ask('POST', 'admin/sign-out');
  assert.deepEqual([await whoIs(copy), await whoIs(ada)], [undefined, 'Işık Ada']);

  await phone.ask(...signingIn('Işık Ada'));
  const password = 'çok gizli bir söz';
  await assertRefused(ada, 'PUT', 'admin/password', { old: 'something else', password }, 401, 'wrong-password');
  for (let times = 2; times--;) await ada.ask('PUT', 'admin/password', { old: PASSWORD, password });
  assert.deepEqual([await whoIs(phone), await whoIs(ada)], [undefined, 'Işık Ada']);
  await phone.ask(...signingIn('Işık Ada', password.normalize('NFD')));

  const first = (await ada.ask('POST', 'admin/invitations', { for: await idOf(ada) })).secret;
  const second = secretOf(await inviteLink(arcade, '--for', 'ışık ada'));
  await assertSpent(arcade, first);
  assert.deepEqual(await page(arcade).ask('POST', 'admin/invitation', { secret: second }), { name: 'Işık Ada' });
  assert.equal((await phone.ask(...joining(second, ''))).staff.name, 'Işık Ada');
  assert.equal(await whoIs(ada), undefined);
  await assertRefused(ada, ...signingIn('Işık Ada', password), 401, 'wrong-password');
  assert.match((await arcade.command('invite', '--for', 'Cy')).stderr, /No member of staff is called Cy/);
});

onBoth('removal ends every way in, is logged once, and never leaves nobody', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, bo] = [await arcade.staff('Ada'), await arcade.staff('Bo')];
  const invite = (member, body) => member.ask('POST', 'admin/invitations', body);
  const bosId = await idOf(bo);
  const links = [await invite(bo), await invite(ada, { for: bosId }), await invite(ada)];
  const { invitations } = await ada.ask('GET', 'admin/staff');
  assert.deepEqual(
    invitations.map((each) => `${each.by} for ${each.for}`),
    ['Bo for null', 'Ada for Bo', 'Ada for null'],
  );
  await assertRefused(ada, 'DELETE', `admin/staff/${await idOf(ada)}`, undefined, 409, 'last-staff');
  for (const path of [`invitations/${links[2].id}`, `staff/${bosId}`, 'staff/%00', 'invitations/%00'])
    for (let times = 2; times--;) await ada.ask('DELETE', `admin/${path}`);
  for (const { secret } of links) await assertSpent(arcade, secret);
  await assertRefused(bo, ...signingIn('Bo'), 401, 'wrong-password');
  await assertRefused(ada, 'POST', 'admin/invitations', { for: bosId }, 404, 'not-found');
  const { deeds } = await ada.ask('GET', 'admin/log');
  assert.deepEqual(
    deeds.slice(0, 6).map(({ by, kind, was }) => [by, kind, was]),
    [
      ['Ada', 'remove', 'Bo'],
      ['Ada', 'revoke', null],
      ['Ada', 'invite', null],
      ['Ada', 'invite', null],
      ['Bo', 'invite', null],
      ['Bo', 'join', 'Bo'],
    ],
  );

  let last = ada;
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) {
    const pair = [last, await arcade.staff(name)];
    const ids = await Promise.all(pair.map(idOf));
    const replies = await Promise.all(pair.map((each, at) => each.send('DELETE', `/api/admin/staff/${ids[1 - at]}`)));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 401]);
    last = pair[replies.findIndex(({ status }) => status === 200)];
    assert.equal((await last.ask('GET', 'admin/staff')).staff.length, 1);
  }
  const admin = arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
  await assertRefused(admin, 'DELETE', `admin/staff/${await idOf(last)}`, undefined, 409, 'last-staff');
});

test('a link lasts seven days, and a session thirty', async (t) => {
  const clock = new Clock();
  const arcade = await arcadeFor(t, undefined, clock.settings);
  const ada = await arcade.staff('Ada');
  const { secret } = await ada.ask('POST', 'admin/invitations');
  clock.step(7 * DAY - 600);
  await page(arcade).ask('POST', 'admin/invitation', { secret });
  clock.step(600);
  await assertSpent(arcade, secret);
  clock.step(23 * DAY - 600);
  assert.deepEqual((await ada.ask('GET', 'admin/staff')).invitations, []);
  clock.step(600);
  await assertRefused(ada, 'GET', 'admin/session', undefined, 401, 'no-staff');
});

test('wrong passwords are limited, and don’t lock the member out', async (t) => {
  const arcade = await arcadeFor(t);
  await arcade.staff('Ada');
  const credentials = { name: 'Ada', password: PASSWORD };
  const [, device] = (await page(arcade).send('POST', '/api/admin/sign-in', credentials)).headers['set-cookie'];
  const guess = () => page(arcade).send('POST', '/api/admin/sign-in', { name: 'ADA', password: 'a wrong one' });
  const statuses = (await Promise.all([...Array(16)].map(guess))).map(({ status }) => status);
  assert.deepEqual(statuses.sort(), [...Array(13).fill(401), ...Array(3).fill(429)]);
  await assertRefused(page(arcade), ...signingIn('Ada'), 429, 'too-many');

  const ownBrowser = page(arcade, { cookie: device.split(';')[0] });
  assert.equal(await whoIs(ownBrowser), undefined);
  await ownBrowser.ask(...signingIn('Ada'));
  await page(arcade, {}, { localAddress: '127.0.0.2' }).ask(...signingIn('Ada'));
  assert.match((await ownBrowser.ask('GET', 'admin/today')).problems[0].message, /wrong passwords/);
});

test('`invite` works while the server is stopped, and takes the address as people give it', async (t) => {
  const database = await newDatabase();
  await (await arcadeFor(t, database)).stop();
  const invite = (words, settings) => runArcade(words, { DATABASE_URL: database, ...settings });
  const underPath = { ARCADE_PATH: '/games' };
  let link;
  for (const [words, settings, base] of [
    [['invite'], {}, 'http://127.0.0.1:5174'],
    [['--port', '80', '--behind-proxy', 'invite', '--address', '0.0.0.0'], underPath, 'http://127.0.0.1:80/games'],
    [['invite', ' Shop.example '], underPath, 'https://shop.example/games'],
    [['invite', 'https://shop.example/games/admin/#/today'], underPath, 'https://shop.example/games'],
    [['invite', 'http://192.0.2.1:8080/', '--database-url', database], { DATABASE_URL: 'x' }, 'http://192.0.2.1:8080'],
  ]) {
    const { stdout, stderr } = await invite(words, settings);
    link = stdout.trim();
    assert.equal(link.split('/admin/#invite=')[0], base, stderr);
    assert.equal(/only on this machine.*arcade invite https:/.test(stderr), base.includes('127.0.0.1'));
  }
  assert.match((await invite(['invite', 'ftp://shop.example'])).stderr, /An address is like/);
  await page(await arcadeFor(t, database)).ask(...joining(secretOf(link), 'Ada'));
});

test('no command makes a database, in the wrong folder or on the wrong server', async () => {
  const [folder, empty] = [ownFolder(), await newDatabase('PostgreSQL')];
  for (const settings of [{}, { DATABASE_URL: empty }])
    for (const words of [['invite'], ['check'], ['backup', 'copy']]) {
      const { status, stdout, stderr } = await runArcade(words, settings, folder);
      assert.equal(status, 1);
      assert.ok(
        `${stdout}${stderr}`.includes(`no arcade's database at ${settings.DATABASE_URL ? 'DATABASE_URL' : folder}`),
      );
    }
  assert.deepEqual([readdirSync(folder), await sql(empty, 'SELECT * FROM pg_stat_user_tables')], [[], []]);
});

test('a start with no staff prints a link on a terminal, and nowhere else', async (t) => {
  const [folder, database] = [ownFolder(), await newDatabase()];
  /** Gives all that a terminal shows from a start to Ctrl-C. */
  async function onTerminal(redirection = '') {
    const env = { PATH: process.env.PATH, PORT: '0', DATABASE_URL: database, ARCADE_SITE: folder };
    const line = `exec '${await serverBinary()}' ${redirection}`;
    const terminal = spawn(program('script'), ['-qec', line, '/dev/null'], { env, cwd: folder });
    t.after(() => terminal.kill());
    let shown = '';
    terminal.stdout.on('data', (text) => (shown += text));
    const [origin] = await eventually(() => /http:\/\/[^/]+/.exec(shown));
    await new Client(origin).send('GET', '/healthz');
    terminal.stdin.write('\x03');
    await once(terminal, 'close');
    return shown;
  }
  const secretIn = (shown) => /:\d+\/admin\/#invite=(\w+)/.exec(shown)[1];
  const [first, second] = [secretIn(await onTerminal()), secretIn(await onTerminal('2>/dev/null'))];
  const piped = await onTerminal('| cat');
  assert.ok(!piped.includes('#invite') && piped.includes('Run `arcade invite`'), piped);

  const arcade = await arcadeFor(t, database);
  await assertSpent(arcade, first);
  await page(arcade).ask(...joining(second, 'Ada'));
  assert.doesNotMatch(await onTerminal(), /invite/);
});

test('the page’s files can’t be framed, however their path is spelt', async (t) => {
  const site = ownFolder();
  mkdirSync(join(site, 'admin'));
  for (const file of ['index.html', 'admin/index.html']) writeFileSync(join(site, file), '<!doctype html>');
  const visitor = (await arcadeFor(t, undefined, { ARCADE_SITE: site, ARCADE_PATH: '/games' })).visitor();
  for (const path of ['/admin/', '/games/admin/index.html', '/%61dmin/', '//admin/', '/.%2Fadmin%2Findex.html']) {
    const { status, headers } = await visitor.send('GET', path);
    assert.equal(status, 200, path);
    assert.match(headers['content-security-policy'], /^default-src 'none';.*frame-ancestors 'none'/, path);
    assert.doesNotMatch(headers['content-security-policy'], /'unsafe-(inline|eval)'/);
  }
  assert.equal((await visitor.send('GET', '/games/admin')).headers.location, './admin/');
  assert.equal((await visitor.send('GET', '/')).headers['content-security-policy'], undefined);
});

const BASIC = `Basic ${btoa('shop:secret')}`;
for (const [name, start, configuration, path] of [
  ['the manual’s nginx, under a path', startNginx, documented('nginx')[1], '/games'],
  ['the manual’s Caddy', startCaddy, documented('caddyfile')[0], ''],
  [
    'a bare nginx that asks for a password, on HTTP',
    startNginx,
    nginxWith(`if ($http_authorization != "${BASIC}") { return 401; }`, '80'),
    '',
  ],
])
  test(`staff get in behind ${name}`, async (t) => {
    const arcade = await arcadeFor(t, undefined, {
      ARCADE_PATH: path,
      ARCADE_BEHIND_PROXY: `${start === startCaddy || !!path}`,
    });
    const { origin, ca, close } = await start(arcade.origin, configuration);
    t.after(close);
    const isSecure = origin.startsWith('https');
    // Browsers say whose page is asking only over HTTPS.
    const browser = {
      authorization: BASIC,
      referer: `${origin}${path}/admin/`,
      ...(isSecure && { 'sec-fetch-site': 'same-origin' }),
    };
    const ada = new Client(origin + path, { ...browser, ...AS_THE_PAGE, origin }, { ca });
    const link = await inviteLink(arcade, origin);
    assert.ok(link.startsWith(`${browser.referer}#`));
    const { headers } = await ada.send('POST', '/api/admin/join', joining(secretOf(link), 'Ada')[2]);
    for (const line of headers['set-cookie'])
      assert.deepEqual([line.includes(`Path=${path}/api/admin;`), line.endsWith('; Secure')], [true, isSecure]);
    await ada.ask('POST', 'admin/invitations');
    // A download is a plain link.
    const clicker = new Client(ada.origin, { ...browser, cookie: ada.headers.cookie }, { ca });
    assert.equal((await clicker.send('GET', '/api/admin/numbers.csv')).status, 200);
    await ada.ask('POST', 'admin/sign-out');
    await assertRefused(clicker, 'GET', 'admin/session', undefined, 401, 'no-staff');
  });
