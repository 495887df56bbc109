// A real OpenID provider, npm's oidc-provider, on a free port of loopback. Anyone may sign in, under any login.
import { exportJWK, generateKeyPair, type JWK } from 'jose';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import OpenIdProvider from 'oidc-provider';

export const AUDIENCE = 'arcade-site';
const SIGN_IN_PAGE = `<!doctype html><title>Sign in</title>
<form method="post"><label>Login <input name="login" autofocus></label> <button>Sign in</button></form>`;

export type Algorithm = 'RS256' | 'ES256' | 'PS256';

export interface ProviderOptions {
  /** The page that a browser is sent back to. Its origin may also call the provider, as the code flow needs. */
  redirectUri?: string;
  algorithm?: Algorithm;
  /** What follows the port in the issuer, such as `/` or `/realms/shop`. */
  path?: string;
  /** With these it speaks HTTPS. */
  tls?: { key: string; cert: string };
}

export interface Provider {
  issuer: string;
  /** What an arcade needs to take its tokens. */
  settings: { ARCADE_OIDC_ISSUER: string; ARCADE_JWT_AUDIENCE: string };
  /** Its private keys, the newest first. */
  keys: JWK[];
  /** How often its public keys have been fetched. */
  fetches: number;
  /** A page with a field `login` and a button, after which the browser is at `redirectUri#id_token=…`. */
  signInAddress(): string;
  /** Goes through that page with no browser, and gives the ID token. */
  signIn(login: string): Promise<string>;
  /** Signs with a new key from now on. The old ones are still published. */
  rotate(algorithm?: Algorithm): Promise<void>;
  /** Publishes only the newest key. */
  withdraw(): void;
  stop(): Promise<void>;
  /** At the same address, with the same keys. */
  restart(): Promise<void>;
}

/** What a token's `name` holds. Its `sub` is the login. */
export const realNameOf = (login: string): string => `${login} Realname`;

function configure(issuer: string, redirectUri: string, keys: JWK[]): OpenIdProvider {
  const provider = new OpenIdProvider(issuer, {
    clients: [
      {
        client_id: AUDIENCE,
        redirect_uris: [redirectUri],
        response_types: ['id_token', 'code'],
        grant_types: ['implicit', 'authorization_code'],
        token_endpoint_auth_method: 'none',
        id_token_signed_response_alg: keys[0]!.alg as Algorithm,
      },
    ],
    jwks: { keys },
    claims: { profile: ['name'] },
    conformIdTokenClaims: false,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: realNameOf(sub) }) }),
    clientBasedCORS: (_, origin) => origin === new URL(redirectUri).origin,
    // Its own sign-in page loads a font from the internet.
    features: { devInteractions: { enabled: false } },
    interactions: { url: (_, { uid }) => `/sign-in/${uid}` },
    ttl: { AccessToken: 3600, Grant: 3600, IdToken: 3600, Interaction: 3600, Session: 3600 },
  });
  // The tests' pages are on plain HTTP. This is the library's own recipe for that.
  const { prototype } = (provider.Client as unknown as { Schema: { prototype: Schema } }).Schema;
  const { invalidate } = prototype;
  prototype.invalidate = function (message, code) {
    if (!code?.startsWith('implicit-')) invalidate.call(this, message, code);
  };
  return provider;
}

interface Schema {
  invalidate(this: Schema, message: string, code?: string): void;
}

async function serveSignIn(
  provider: OpenIdProvider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'POST') return void response.setHeader('content-type', 'text/html').end(SIGN_IN_PAGE);
  const accountId = new URLSearchParams(await text(request)).get('login')!;
  const grant = new provider.Grant({ accountId, clientId: AUDIENCE });
  grant.addOIDCScope('openid profile');
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}

/** Follows redirects, with cookies, and fills in the form on the way. */
async function goThrough(address: string, login: string): Promise<string> {
  const cookies: string[] = [];
  for (let url = new URL(address); ;) {
    const form = url.pathname.startsWith('/sign-in/') && { method: 'POST', body: new URLSearchParams({ login }) };
    const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') }, ...form });
    const [location, body] = [response.headers.get('location'), await response.text()];
    if (!location) throw Error(`${url.href}: ${response.status} ${body}`);
    cookies.unshift(...response.headers.getSetCookie().map((line) => line.split(';')[0]!));
    url = new URL(location, url);
    if (url.hash) return new URLSearchParams(url.hash.slice(1)).get('id_token') ?? Promise.reject(Error(url.hash));
  }
}

export async function startProvider(options: ProviderOptions = {}): Promise<Provider> {
  const { redirectUri = 'http://127.0.0.1/signed-in', algorithm = 'RS256', path = '', tls } = options;
  const server = tls ? createSecureServer(tls) : createServer();
  const listen = async (port: number): Promise<void> =>
    void (await once(server.listen(port, '127.0.0.1'), 'listening'));
  await listen(0);
  const { port } = server.address() as AddressInfo;
  const [origin, mount] = [`${tls ? 'https' : 'http'}://127.0.0.1:${port}`, path.replace(/\/$/, '')];
  const issuer = origin + path;
  let library: OpenIdProvider;
  const publish = (keys: JWK[]): void => void (library = configure(issuer, redirectUri, (provider.keys = keys)));

  const provider: Provider = {
    issuer,
    settings: { ARCADE_OIDC_ISSUER: issuer, ARCADE_JWT_AUDIENCE: AUDIENCE },
    keys: [],
    fetches: 0,
    signInAddress() {
      const query = { client_id: AUDIENCE, redirect_uri: redirectUri, response_type: 'id_token', nonce: randomUUID() };
      return `${origin}${mount}/auth?${new URLSearchParams({ ...query, scope: 'openid profile' })}`;
    },
    signIn: (login) => goThrough(provider.signInAddress(), login),
    async rotate(alg = algorithm) {
      const { privateKey } = await generateKeyPair(alg, { extractable: true });
      publish([{ ...(await exportJWK(privateKey)), alg, kid: randomUUID() }, ...provider.keys]);
    },
    withdraw: () => publish(provider.keys.slice(0, 1)),
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
    restart: () => provider.stop().then(() => listen(port)),
  };
  await provider.rotate();

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const url = request.url!;
    // So that no client keeps a connection that a stop would cut.
    response.setHeader('connection', 'close');
    if (url.startsWith('/sign-in/'))
      return void serveSignIn(library, request, response).catch((error) => response.writeHead(400).end(`${error}`));
    if (!url.startsWith(`${mount}/`)) return void response.writeHead(404).end();
    if (url === `${mount}/jwks`) provider.fetches++;
    void library.callback()(Object.assign(request, { originalUrl: url, url: url.slice(mount.length) }), response);
  });
  return provider;
}
