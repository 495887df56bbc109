// A real WordPress, from Debian's packages, with a database of its own. It all lives in a temporary folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { serve } from '../../tooling/src/serve.ts';

const run = promisify(execFile);

/** Another version can be tried by naming its folder. */
const WORDPRESS = process.env.WORDPRESS ?? '/usr/share/wordpress';
export const PASSWORD = 'a test password';

const configOf = (folder, origin) => `<?php
define('DB_NAME', 'site');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/debug.log');
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

/** It sends no mail and asks nothing of any other server. Some options stand in for plugins that sites have. */
const HOUSE_RULES = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site is offline.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('wp_get_attachment_url', fn($url) => get_option('cdn') ? str_replace(WP_HOME, get_option('cdn'), $url) : $url);
add_filter('salt', fn($salt, $scheme) => 'nonce' === $scheme ? $salt . get_option('nonce_age') : $salt, 10, 2);
`;

async function until(isReady, what) {
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries > 1200) throw Error(`${what} didn't start`);
    await sleep(50);
  }
}

/** In a process group of its own, so that its workers end with it. */
function startServer(program, words, env) {
  const server = spawn(program, words, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } });
  const closed = once(server, 'close');
  const kill = () => server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  process.on('exit', kill);
  return () => (process.off('exit', kill), kill(), closed);
}

async function startDatabase(folder) {
  const settings = ['--no-defaults', `--datadir=${folder}/data`, '--innodb-log-file-size=8M'];
  settings.push('--innodb-flush-log-at-trx-commit=0', `--user=${userInfo().username}`);
  mkdirSync(join(folder, 'data/site'), { recursive: true });
  // With no accounts, it needs none of the tables that take seconds to install. Only its owner can reach its folder.
  const words = [...settings, '--skip-grant-tables', '--skip-networking', `--socket=${folder}/socket`];
  const stop = startServer('/usr/sbin/mariadbd', words);
  await until(() => existsSync(join(folder, 'socket')), 'MariaDB');
  return stop;
}

async function freeOrigin() {
  const { origin, close } = await serve(() => {});
  close();
  return origin;
}

export async function startSite() {
  if (!existsSync(WORDPRESS)) throw Error('These tests need WordPress, MariaDB and PHP, which .ci/run installs.');
  const folder = mkdtempSync(join(tmpdir(), 'og-wordpress-'));
  const root = join(folder, 'www');
  const origin = await freeOrigin();
  // Debian's has links to other packages' files, and one to a file that may be only root's.
  const copying = `mkdir "$1" && tar -C "$0" --exclude=.htaccess --ignore-failed-read -ch . | tar -C "$1" -x`;
  const [stopDatabase] = await Promise.all([startDatabase(folder), run('sh', ['-c', copying, WORDPRESS, root])]);
  writeFileSync(join(root, 'wp-config.php'), configOf(folder, origin));
  mkdirSync(join(root, 'wp-content/mu-plugins'));
  writeFileSync(join(root, 'wp-content/mu-plugins/house-rules.php'), HOUSE_RULES);

  /** Runs the body of a function in WordPress, with `input` as `$input`, and gives what it returns. */
  async function php(code, input = null, before = '') {
    const program = `${before} $_SERVER['HTTP_HOST'] = '${new URL(origin).host}';
      require '${root}/wp-load.php';
      require_once ABSPATH . 'wp-admin/includes/admin.php';
      echo json_encode((function ($input) { ${code} })(json_decode($argv[1], true)));`;
    const cache = ['opcache.enable_cli=1', `opcache.file_cache=${folder}`, 'opcache.file_cache_only=1'];
    const words = [...cache.flatMap((setting) => ['-d', setting]), '-r', program, '--', JSON.stringify(input)];
    return JSON.parse((await run('php', words)).stdout);
  }

  await php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('Corner Bakery', 'admin', 'admin@example.com', true, '', $input);
    switch_theme('twentytwentythree');
    update_option('show_avatars', 0);
    update_option('permalink_structure', '');
    wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'user_email' => 'author@example.com', 'role' => 'author']);
    foreach (get_users() as $user)
      update_user_meta($user->ID, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);`,
    PASSWORD,
    `define('WP_INSTALLING', true);`,
  );

  const settings = ['opcache.enable_cli=1', 'upload_max_filesize=8M'].flatMap((setting) => ['-d', setting]);
  const stopPhp = startServer('php', [...settings, '-S', new URL(origin).host, '-t', root], {
    PHP_CLI_SERVER_WORKERS: '4',
  });
  await until(() => fetch(`${origin}/readme.html`, { method: 'HEAD' }).catch(() => false), 'PHP');

  return {
    origin,
    root,
    php,
    /** Publishes a post as this user, whose role decides what WordPress lets through. Gives its address. */
    publish: (content, author = 'author') =>
      php(
        `wp_set_current_user(get_user_by('login', $input[1])->ID);
        return get_permalink(wp_insert_post(wp_slash(['post_title' => 'Play', 'post_content' => $input[0], 'post_status' => 'publish'])));`,
        [content, author],
      ),
    /** What PHP has logged about the plugin, which should be nothing. */
    complaints: () =>
      (existsSync(`${folder}/debug.log`) ? readFileSync(`${folder}/debug.log`, 'utf8') : '')
        .split('\n')
        .filter((line) => /og[-_]games/i.test(line)),
    async stop() {
      await Promise.all([stopPhp(), stopDatabase()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
