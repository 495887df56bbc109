// The logo and the mascot: uploading them, and getting them to a game that is far from them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import sirv from 'sirv';
import { exampleMascot } from '../../tooling/src/example-brand/mascot.ts';
import { serve } from '../../tooling/src/serve.ts';
import { block, device, eventually, gameOn, isDressed, logoPng, playRound, site, upload, visit } from './kit.js';

let logo, mascot, url;

test('the library takes a GLB, and neither an SVG nor something else under a GLB’s name', async (t) => {
  const [author, glb] = [await device(t, 'author'), Buffer.from(await exampleMascot())];
  [logo, mascot] = [await upload(author, 'shop sign.png', await logoPng()), await upload(author, 'Bun.GLB', glb)];
  assert.equal(mascot.mime_type, 'model/gltf-binary');
  for (const bytes of [Buffer.from('<?php echo 1;'), glb.subarray(0, 999)])
    assert.match((await upload(author, 'false.glb', bytes)).message, /cut short, or is not a GLB/);
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
  assert.match((await upload(author, 'logo.svg', svg)).message, /not allowed/);

  const thumbnail = logo.media_details.sizes.medium.source_url.replace('http://', '');
  url = await site.publish(
    `[og_game logo="${thumbnail}" mascot="${mascot.source_url}" mascot-name="Bun" mode="random"]`,
  );
  const guess = `${site.origin}/wp-admin/admin-ajax.php?action=og_games_media&id=${logo.id}&key=0`;
  assert.equal((await fetch(guess)).status, 404);
});

test('files on a CDN that sends no CORS header reach the game', async (t) => {
  const cdn = await serve(sirv(site.root, { dev: true }));
  t.after(() => (cdn.close(), site.php(`delete_option('cdn');`)));
  await site.php(`update_option('cdn', $input);`, cdn.origin);
  const game = await visit(await device(t), url);
  assert.ok((await game.page.locator('og-games-place').getAttribute('config')).includes(new URL(cdn.origin).host));
  await isDressed(game, 'Bun');
});

test('in a sandboxed frame the game has its brand, plays, and gives its link and its card', async (t) => {
  const frame = `<iframe src="${url}" sandbox="allow-scripts allow-downloads" width="560" height="700"></iframe>`;
  const context = await device(t, 'author');
  const page = await context.newPage();
  await page.goto(await site.publish(`<!-- wp:html -->${frame}<!-- /wp:html -->`, 'admin'));
  await page.locator('iframe').scrollIntoViewIfNeeded();
  const game = await gameOn(page, 'og-monster-block', page.frameLocator('iframe'));
  assert.equal(await game.read(() => origin), 'null');
  await game.element.scrollIntoViewIfNeeded();
  await isDressed(game, 'Bun');
  await page
    .frameLocator('iframe')
    .getByText(/isn’t being saved/)
    .waitFor();

  await game.click('Play');
  const score = await playRound(game);
  await game.advance(3000);
  await game.click('Challenge a friend');
  const link = (await game.element.locator('textarea').inputValue()).split('\n').at(-1);
  assert.ok(link.startsWith(`${url}&block=`), link);
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Download: Card')]);
  assert.equal(readFileSync(await download.path()).toString('latin1', 1, 4), 'PNG');

  const friend = await visit(context, link);
  assert.equal((await friend.round()).block, (await game.round()).block);
  await friend.element.getByText(score.toLocaleString('en')).first().waitFor();
});

test('a game whose files are gone still plays, and tells its author', async (t) => {
  const page = await site.publish(block({ game: 'monster-block', logo: logo.id, mascot: mascot.id }));
  await site.php(`wp_delete_attachment($input[0], true); unlink(get_attached_file($input[1]));`, [logo.id, mascot.id]);
  const game = await visit(await device(t, 'author'), page);
  assert.equal(await game.phase(), 'home');
  await eventually(async () =>
    assert.deepEqual(await game.page.locator('.og-games-problems li').allInnerTexts(), [
      'The logo is not in the media library. It may have been deleted.',
      'The mascot’s file can’t be fetched. Upload it again.',
    ]),
  );
});
