// Real nginx, Caddy and PgBouncer on loopback. A configuration is written as the manual's are, for arcade.example on
// port 443 or 80 and an arcade on port 5174, and is moved to free ports here.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tooling/src/paths.ts';
import { type Daemon, freePort, isListening, makeCertificate, ownFolder, program, startDaemon } from './daemons.ts';

export interface Proxy {
  /** By its address, and by a name that only the tests' browser knows. */
  origin: string;
  namedOrigin: string;
  /** The certificate that it offers. */
  ca: string;
  close(): Promise<void>;
}

/** The manual's two configurations: the file in `deploy`, for a whole host, and the block in docs/hosting.md, for a path. */
export function documented(language: 'nginx' | 'caddyfile'): string[] {
  const manual = readFileSync(`${ROOT}docs/hosting.md`, 'utf8');
  const [, block] = RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'm').exec(manual)!;
  return [readFileSync(`${ROOT}deploy/${language === 'nginx' ? 'nginx.conf' : 'Caddyfile'}`, 'utf8'), block!];
}

async function start(scheme: string, prepare: (folder: string, port: number) => string[]): Promise<Proxy> {
  const [folder, port] = [ownFolder(), await freePort()];
  makeCertificate(folder);
  const daemon = await startDaemon(prepare(folder, port), ownFolder(folder), () => isListening(port));
  return {
    origin: `${scheme}://127.0.0.1:${port}`,
    namedOrigin: `${scheme}://arcade.test:${port}`,
    ca: readFileSync(join(folder, 'cert.pem'), 'utf8'),
    close: () => daemon.stop().then(() => rmSync(folder, { recursive: true })),
  };
}

const aimedAt = (arcade: string, text: string): string => text.replaceAll('127.0.0.1:5174', new URL(arcade).host);

/** `server` is a server block, with anything else that it needs in the `http` section. */
export function startNginx(arcade: string, server: string): Promise<Proxy> {
  return start(server.includes('ssl') ? 'https' : 'http', (folder, port) => {
    const moved = aimedAt(arcade, server)
      .replace(/listen \d+/, `listen 127.0.0.1:${port}`)
      .replace(/ssl_certificate \S+;/, 'ssl_certificate cert.pem;')
      .replace(/ssl_certificate_key \S+;/, 'ssl_certificate_key key.pem;');
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const head = 'daemon off; pid nginx.pid; error_log error.log; events { worker_connections 768; }';
    writeFileSync(join(folder, 'nginx.conf'), `${head}\nhttp { access_log off; ${folders.join('')}\n${moved} }`);
    return [program('nginx'), '-p', folder, '-e', 'error.log', '-c', join(folder, 'nginx.conf')];
  });
}

/** `site` is a site's block. It is given a certificate, so that Caddy asks nobody for one. */
export function startCaddy(arcade: string, site: string): Promise<Proxy> {
  return start('https', (folder, port) => {
    const moved = aimedAt(arcade, site).replace(/^\S+ {/, `https://:${port} {\nbind 127.0.0.1\ntls cert.pem key.pem`);
    writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\ngrace_period 1s\n}\n${moved}`);
    return [program('caddy'), 'run', '--config', 'Caddyfile'];
  });
}

export interface Pooler {
  /** The address of the same database, through it. */
  database: string;
  /** Restarts it with other settings. */
  restart(settings: string): Promise<void>;
  close(): Promise<void>;
}

/** `settings` are lines for its own section. With none it has its defaults. */
export async function startPgBouncer(database: string, settings = ''): Promise<Pooler> {
  const [folder, port, url] = [ownFolder(), await freePort(), new URL(database)];
  const head = `[databases]\n* = host=127.0.0.1 port=${url.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\nauth_type = trust\nauth_file = users.txt\n`;
  writeFileSync(join(folder, 'users.txt'), `"${url.username}" ""\n`);
  const startWith = (settings: string): Promise<Daemon> => {
    writeFileSync(join(folder, 'pgbouncer.ini'), `${head}${settings}\n`);
    return startDaemon([program('pgbouncer'), 'pgbouncer.ini'], ownFolder(folder), () => isListening(port));
  };
  let daemon = await startWith(settings);
  url.port = `${port}`;
  return {
    database: url.href,
    restart: async (settings) => void (daemon = await daemon.stop('SIGKILL').then(() => startWith(settings))),
    close: () => daemon.stop('SIGKILL').then(() => rmSync(folder, { recursive: true })),
  };
}

export const UPGRADE = `proxy_http_version 1.1;
  proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;`;

/** A server block with nothing but `proxy_pass` and these lines. */
export function nginxWith(lines: string, listen = '443 ssl'): string {
  const certificate = listen.includes('ssl') ? 'ssl_certificate cert; ssl_certificate_key key;' : '';
  return `server { listen ${listen}; ${certificate} location / { proxy_pass http://127.0.0.1:5174; ${lines} } }`;
}
