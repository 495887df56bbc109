// Tokens of a real OpenID provider, whose keys rotate and which is sometimes down.
import { decodeJwt, importJWK, SignJWT } from 'jose';
import assert from 'node:assert/strict';
import { createPublicKey } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { makeCertificate, ownFolder } from '../src/daemons.ts';
import { AUDIENCE, realNameOf, startProvider } from '../src/provider.ts';
import { JWT_SECRET, startArcade } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, enter, eventually, newDatabase, onBoth, SAVE, stateOf } from './kit.js';

const logs = /ARCADE_OIDC_ISSUER/;
const holding = (arcade, token, headers) => arcade.visitor({ authorization: `Bearer ${token}`, ...headers });
const playerOf = async (...holder) => (await holding(...holder).ask('GET', 'me')).player;
const statusOf = async (arcade, token) => (await holding(arcade, token).send('GET', '/api/me')).status;
const refusalOf = (arcade, token) => assertRefused(holding(arcade, token), 'GET', 'me', undefined, 401, 'bad-token');
const assertBusy = (arcade, token) => assertRefused(holding(arcade, token), 'GET', 'me', undefined, 503, 'busy');

async function providerFor(t, options) {
  const provider = await startProvider(options);
  t.after(provider.stop);
  return provider;
}

/** A token that the provider wouldn't give. By default it is signed with the provider's own key. */
async function made({ issuer, keys: [jwk] }, claims, header, key) {
  const usual = { iss: issuer, aud: AUDIENCE, sub: 'ada', exp: 9_999_999_999 };
  const token = new SignJWT({ ...usual, ...claims }).setProtectedHeader({ alg: jwk.alg, kid: jwk.kid, ...header });
  return token.sign(key ?? (await importJWK(jwk)));
}

onBoth('a provider’s player has a nickname, and their real name is kept nowhere', async (t, database, kind) => {
  const provider = await providerFor(t, { algorithm: kind === 'SQLite' ? 'RS256' : 'ES256' });
  const arcade = await arcadeFor(t, database, { ...provider.settings, ARCADE_LOG: 'debug' });
  const login = 'lovelace@shop.example';
  const token = await provider.signIn(login);
  assert.equal(decodeJwt(token).name, realNameOf(login));
  const firsts = await Promise.all([1, 2, 3, 4].map(() => playerOf(arcade, token, { 'accept-language': 'fr,zh-CN' })));
  const [player] = firsts;
  assert.deepEqual(firsts, Array(4).fill({ ...player, isGuest: false, canRename: true }));
  assert.match(player.name, /^\p{Script=Han}+$/u);

  const ada = holding(arcade, token);
  assert.deepEqual(await ada.ask('PUT', 'me', { token: true }), { player });
  await ada.ask('PUT', 'me', { name: 'Countess' });
  await ada.ask('PUT', SAVE, { version: 0, state: stateOf() });
  await assertRefused(ada, 'POST', 'me/codes', undefined, 400, 'bad-request');
  assert.equal(ada.headers.cookie, undefined);

  const later = await provider.signIn(login);
  assert.deepEqual(await playerOf(arcade, later), { ...player, name: 'Countess' });
  assert.equal((await holding(arcade, later).ask('GET', SAVE)).version, 1);
  const line = await enter(arcade.visitor(), (await ada.ask('POST', 'rooms')).room, ['arcade', later]);
  assert.equal((await line.next(({ people }) => people?.length)).people[0].name, 'Countess');
  line.socket.close();
  const rows = await sql(database, 'SELECT id || name FROM players');
  assert.equal(rows.length, 1);
  assert.doesNotMatch(rows[0] + arcade.log(), /lovelace|realname/i);
});

// Most of their time is spent waiting for the next fetch.
describe('a provider', { concurrency: true }, () => {
  test('has players of its own, beside another’s and HS256 accounts, with or without guests', async (t) => {
    const [database, one, other] = [await newDatabase(), await providerFor(t), await providerFor(t)];
    const arcade = await arcadeFor(t, database, { ...one.settings, ARCADE_GUESTS: '0' });
    const players = [
      await playerOf(arcade, await one.signIn('ada')),
      await playerOf(await arcadeFor(t, database, other.settings), await other.signIn('ada')),
    ];
    for (const sub of ['ada', ...(await sql(database, 'SELECT id FROM players'))]) {
      players.push(
        await playerOf(arcade, await made(one, { sub, name: 'Ada' }, { alg: 'HS256' }, Buffer.from(JWT_SECRET))),
      );
      assert.deepEqual([players.at(-1).name, players.at(-1).canRename], ['Ada', false]);
    }
    players.push(await playerOf(arcade, await one.signIn('account:ada')));
    assert.equal(new Set(players.map(({ id }) => id)).size, 6);
  });

  test('is found with or without its last slash, and under a path', async (t) => {
    for (const path of ['', '/', '/realms/shop']) {
      const [provider, database] = [await providerFor(t, { path, algorithm: 'ES256' }), await newDatabase()];
      const [bare, token, ids] = [provider.issuer.replace(/\/$/, ''), await provider.signIn('ada'), new Set()];
      for (const ARCADE_OIDC_ISSUER of [bare, `${bare}/`])
        ids.add((await playerOf(await arcadeFor(t, database, { ...provider.settings, ARCADE_OIDC_ISSUER }), token)).id);
      assert.equal(ids.size, 1);
    }
  });

  test('needs an audience, and HTTPS unless it is on this machine', async () => {
    const start = async (settings) => startArcade(await newDatabase(), settings);
    await assert.rejects(start({ ARCADE_OIDC_ISSUER: 'http://127.0.0.1' }), /needs ARCADE_JWT_AUDIENCE.*client id/);
    await assert.rejects(start({ ARCADE_OIDC_ISSUER: 'http://id.example' }), /ARCADE_OIDC_ISSUER.*https:/);
  });

  test('has its tokens refused, with the cure, unless all of them is right', async (t) => {
    const [provider, stranger] = [await providerFor(t), await providerFor(t)];
    const arcade = await arcadeFor(t, undefined, provider.settings);
    const { id } = await playerOf(arcade, await provider.signIn('ada'));
    assert.equal(
      (await playerOf(arcade, await made(provider, { aud: ['shop', AUDIENCE] }, { kid: undefined }))).id,
      id,
    );

    const [jwk] = provider.keys;
    const published = createPublicKey({ key: jwk, format: 'jwk' });
    const publicKeys = [
      published.export({ type: 'spki', format: 'pem' }),
      published.export({ type: 'pkcs1', format: 'der' }),
    ];
    const strangers = createPublicKey({ key: stranger.keys[0], format: 'jwk' }).export({ format: 'jwk' });
    const cases = [
      [made(provider, { aud: 'another-site' }), /ARCADE_JWT_AUDIENCE/],
      [made(provider, { aud: undefined }), /ARCADE_JWT_AUDIENCE/],
      [made(provider, { iss: `${provider.issuer}/other` }), /iss must be ARCADE_OIDC_ISSUER/],
      [made(provider, { iss: undefined }), /iss/],
      [made(provider, { sub: '' }), /sub/],
      [made(provider, { exp: 1000 }), /expired. Get a fresh one/],
      [made(provider, { exp: undefined }), /needs an exp/],
      [made(provider, { nbf: 9_999_999_000 }), /nbf/],
      [stranger.signIn('ada'), /iss must be/],
      [made(provider, {}, {}, await importJWK(stranger.keys[0])), /publishes/],
      [made(stranger, { iss: provider.issuer }, { jwk: strangers, jku: `${stranger.issuer}/jwks` }), /publishes/],
      [made(provider, {}, { alg: 'PS256' }, await importJWK({ ...jwk, alg: 'PS256' })), /must be by RS256, ES256/],
      ...publicKeys.map((key) => [made(provider, { name: 'A' }, { alg: 'HS256' }, Buffer.from(key)), /JWT_SECRET/]),
      [`${btoa('{"alg":"none"} ')}.${(await made(provider)).split('.')[1]}.`, /no signed JWT/],
      ['an-opaque-access-token', /Send an ID token/],
    ];
    await Promise.all(cases.map(async ([token, cure]) => assert.match(await refusalOf(arcade, await token), cure)));
    assert.equal(stranger.fetches, 0);
    assert.match(await refusalOf(await arcadeFor(t), await provider.signIn('ada')), /no ARCADE_OIDC_ISSUER/);
  });

  test('may sign with a new key at once, and unknown keys don’t flood it', async (t) => {
    const provider = await providerFor(t);
    const arcade = await arcadeFor(t, undefined, provider.settings);
    const old = await provider.signIn('ada');
    const player = await playerOf(arcade, old);
    await provider.rotate('ES256');
    assert.deepEqual(await playerOf(arcade, await provider.signIn('ada')), player);

    const before = provider.fetches;
    for (let times = 0; times < 5; times++) assert.deepEqual(await playerOf(arcade, old), player);
    assert.equal(provider.fetches, before);
    const unknown = await Promise.all([...Array(60).keys()].map((kid) => made(provider, {}, { kid: `${kid}` })));
    await Promise.all(unknown.map((token) => refusalOf(arcade, token)));
    assert.ok(provider.fetches - before <= 3, `${provider.fetches - before} fetches`);
  });

  test('may withdraw a key, which then stops working', async (t) => {
    const provider = await providerFor(t, { algorithm: 'ES256' });
    const arcade = await arcadeFor(t, undefined, { ...provider.settings, ARCADE_OIDC_REFRESH: '1' });
    const old = await provider.signIn('ada');
    assert.equal(await statusOf(arcade, old), 200);
    await provider.rotate();
    provider.withdraw();
    await eventually(async () => (await statusOf(arcade, old)) === 401);
    assert.equal(await statusOf(arcade, await provider.signIn('ada')), 200);
  });

  test('may be down at the start, while guests play', async (t) => {
    const provider = await providerFor(t, { algorithm: 'ES256' });
    const token = await provider.signIn('ada');
    await provider.stop();
    const arcade = await arcadeFor(t, undefined, { ...provider.settings, logs });
    await arcade.guest('Bo');
    assert.match(await assertBusy(arcade, token), /Try again/);
    await arcade.logged(/Can't fetch the keys of ARCADE_OIDC_ISSUER.*refused/);
    await provider.restart();
    assert.equal(await statusOf(arcade, token), 200);
  });

  test('may be down, or answer with an error page, while the keys that it gave go on working', async (t) => {
    const provider = await providerFor(t, { algorithm: 'ES256' });
    const arcade = await arcadeFor(t, undefined, { ...provider.settings, ARCADE_OIDC_REFRESH: '1', logs });
    const [old, unseen] = [await provider.signIn('ada'), await provider.signIn('bo')];
    assert.equal(await statusOf(arcade, old), 200);
    await provider.stop();
    await provider.rotate();
    const fresh = await made(provider);
    await assertBusy(arcade, fresh);
    assert.equal(await statusOf(arcade, old), 200);

    const standIn = createServer((_, response) => response.end('<h1>Back soon</h1>'));
    await once(standIn.listen(new URL(provider.issuer).port, '127.0.0.1').unref(), 'listening');
    await assertBusy(arcade, fresh);
    assert.equal(await statusOf(arcade, unseen), 200);
    await new Promise((resolve) => standIn.close(resolve));
    await provider.restart();
    await eventually(async () => (await statusOf(arcade, fresh)) === 200);
  });

  test('that never answers holds up neither a request nor a stop for ever', async (t) => {
    const provider = await providerFor(t, { algorithm: 'ES256' });
    await provider.stop();
    const silent = createServer(() => {});
    await once(silent.listen(new URL(provider.issuer).port, '127.0.0.1'), 'listening');
    t.after(() => silent.close().closeAllConnections());
    const arcade = await arcadeFor(t, undefined, { ...provider.settings, logs });
    await assertBusy(arcade, await made(provider));
    assert.equal(await arcade.stop(), 0);
  });

  test('that goes by another name is named in the log', async (t) => {
    const provider = await providerFor(t, { algorithm: 'ES256' });
    const ARCADE_OIDC_ISSUER = provider.issuer.replace('127.0.0.1', 'localhost');
    const arcade = await arcadeFor(t, undefined, { ...provider.settings, ARCADE_OIDC_ISSUER, logs });
    await arcade.logged(RegExp(`calls itself "${provider.issuer}"`));
    await assertBusy(arcade, await made(provider, { iss: ARCADE_OIDC_ISSUER }));
  });

  test('on HTTPS needs a certificate that is trusted', async (t) => {
    const folder = ownFolder();
    t.after(() => rmSync(folder, { recursive: true }));
    makeCertificate(folder);
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name), 'utf8'));
    const provider = await providerFor(t, { algorithm: 'ES256', tls: { key, cert } });
    const trusting = (SSL_CERT_FILE) => arcadeFor(t, undefined, { ...provider.settings, SSL_CERT_FILE, logs });
    assert.equal(await statusOf(await trusting(join(folder, 'cert.pem')), await made(provider)), 200);
    // With a file of no authorities, as with none, those that are built in are asked.
    const bare = await trusting(join(folder, 'key.pem'));
    await assertBusy(bare, await made(provider));
    await bare.logged(/UnknownIssuer/);
  });
});
