// Builds the site for a test file, and serves it under a sub-path.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { publish } from '../../packages/core/test/harness.js';
import { buildSite } from '../tools/site.ts';

export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.jpg': 'image/jpeg',
  '.glb': 'model/gltf-binary',
  '.txt': 'text/plain',
};

export const STATE_KEY = 'og-arcade:first:save:monster-block';
export const UNREADABLE_KEY = 'og-arcade:first:unreadable:monster-block';

/** Gives the site's address, and its files by path. `env` stands in for the build's environment. */
export async function publishSite(env = {}, base = '/games/monster-block/') {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  const files = {};
  try {
    await buildSite(folder, env);
    for (const path of readdirSync(folder, { recursive: true })) {
      if (statSync(join(folder, path)).isFile()) files[path.replaceAll('\\', '/')] = readFileSync(join(folder, path));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  for (const [path, body] of Object.entries(files))
    publish(body, { 'content-type': TYPES[extname(path)] }, base + path);
  return { url: publish(files['index.html'], {}, base), files };
}

/** Answers for the sponsor's site, so that following a link sends nothing off this machine. */
export function standInForSponsor(page) {
  return page
    .context()
    .route('https://www.tripo3d.ai/**', (route) => route.fulfill({ contentType: 'text/html', body: 'Sponsor' }));
}

/** Clicks the link in a slot, and gives the address of the tab that opens. */
export async function followLink(game, slot, options) {
  await game.finishAnimations();
  const opening = game.page.context().waitForEvent('page');
  await game.element.locator(`a[slot=${slot}], [slot=${slot}] a`).click(options);
  const tab = await opening;
  await tab.waitForURL(/^https:/);
  const [address, opener] = [tab.url(), await tab.evaluate('opener')];
  await tab.close();
  return { address, opener };
}
