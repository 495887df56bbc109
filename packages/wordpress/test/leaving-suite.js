// Deleting the plugin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { site } from './kit.js';

const FILE = 'og-games/og-games.php';
const kept = () =>
  site.php(`global $wpdb;
    return [(int) $wpdb->get_var("SELECT COUNT(*) FROM $wpdb->usermeta WHERE meta_key LIKE '%og_games%'"), get_option('og_games')];`);

test('deleting the plugin keeps the saves, unless the owner has asked otherwise', async () => {
  await site.php(`update_option('og_games', ['secret' => 'a secret']); deactivate_plugins($input);`, FILE);
  const [rows] = await kept();
  assert.ok(rows > 0);
  await site.php(`uninstall_plugin($input);`, FILE);
  assert.deepEqual(await kept(), [rows, false]);
  await site.php(`update_option('og_games', ['delete_saves' => true]); uninstall_plugin($input);`, FILE);
  assert.deepEqual(await kept(), [0, false]);
});

test('PHP has had nothing to say of the plugin', () => assert.deepEqual(site.complaints(), []));
