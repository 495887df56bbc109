// What is built, and the look of its PHP.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CATALOGUE } from '../../../demo/src/catalogue.ts';
import { gameNamed, ROOT } from '../../tooling/src/paths.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { phpcs } from './standards.js';
import { builtFiles } from './zip.js';

test('the plugin is the same from two builds, and has this version and each game’s own script', async () => {
  const files = await builtFiles();
  assert.deepEqual(await builtFiles(), files);
  assert.equal(/Version: +(.*)/.exec(files['og-games/og-games.php'])[1], VERSION);
  for (const { slug } of CATALOGUE)
    assert.ok(files[`og-games/assets/og-${slug}.full.js`].equals(readFileSync(gameNamed(slug).fullBundle)));
  for (const [path, bytes] of Object.entries(files))
    assert.ok(
      !bytes.includes(ROOT) && !bytes.includes('{{version}}') && !bytes.includes('// ../../node_modules'),
      path,
    );
});

test('its PHP passes the WordPress Coding Standards', () => {
  const { status, stdout, error } = phpcs();
  assert.equal(status, 0, error ?? stdout);
});

test('those would find output that isn’t escaped, and input with no nonce or cleaning', () => {
  const taken = phpcs(`<?php $name = $_POST['name'];`).stdout;
  for (const sniff of [/NonceVerification/, /ValidatedSanitizedInput/]) assert.match(taken, sniff);
  // Under PHP 8 this sniff throws as it words its finding, which fails the run all the same.
  const { stdout, stderr } = phpcs('<?php echo $name;');
  assert.match(stdout + stderr, /EscapeOutput/);
});
