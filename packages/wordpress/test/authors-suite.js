// From the zip to a published game, as an owner and an author go about it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Player } from '../../tooling/src/drive/player.ts';
import { exampleMascot } from '../../tooling/src/example-brand/mascot.ts';
import { VERSION } from '../../tooling/src/version.ts';
import { DESK, Editor, install } from './editor.js';
import { accountHas, device, eventually, hasRounds, isDressed, logoPng, newUser } from './kit.js';
import { playRound, reload, site, visit } from './kit.js';
import { pluginZip } from './zip.js';

const NAME = `<b>"A&amp;B's"</b> [x]\\`;
const MARKUP = `"><img src=x onerror=alert(1)>'`;
let published;

test('the zip installs through the upload, and a page with no game loads nothing of it', async (t) => {
  const page = await install(await device(t, 'admin', DESK), await pluginZip());
  assert.ok((await page.locator('[data-plugin="og-games/og-games.php"]').innerText()).includes(`Version ${VERSION}`));
  assert.doesNotMatch(await (await fetch(site.origin)).text(), /og-games/);
});

test('an author who may not post HTML picks, brands, previews and publishes a game', async (t) => {
  assert.equal(await site.php(`return user_can(get_user_by('login', 'author'), 'unfiltered_html');`), false);
  const editor = await Editor.open(await device(t, 'author', DESK));
  await editor.addBlock('Play', 'monster');
  await editor.block.getByRole('button', { name: /Monster Block/ }).click();
  const preview = new Player(editor.page, editor.preview.locator('og-monster-block'));
  await preview.started();
  assert.equal(await preview.phase(), 'home');
  // With no city in it, this picture is under 40,000 bytes.
  const board = preview.element.locator('.board canvas').first();
  await eventually(async () => assert.ok((await board.screenshot()).length > 60_000));

  await editor.settings.getByLabel('Free play').check();
  await editor.settings.getByLabel('Dark look').check();
  await editor.press(/Buttons/);
  await editor.page.getByLabel(/^(Color: )?Secondary$/).click();
  await editor.page.keyboard.press('Escape');
  await editor.fill('Name on the signs', NAME);
  await editor.chooseFile('Choose a logo', { name: 'logo.png', mimeType: 'image/png', buffer: await logoPng() });
  const buffer = Buffer.from(await exampleMascot());
  await editor.chooseFile('Choose a mascot', { name: 'crumb.glb', mimeType: 'application/octet-stream', buffer });
  await editor.press('Replace mascot');
  const library = editor.page.locator('.media-modal:visible');
  await library.getByRole('tab', { name: 'Media Library' }).click();
  await library.getByRole('checkbox', { name: 'crumb' }).waitFor();
  assert.equal(await library.getByRole('checkbox').count(), 1);
  await library.getByRole('button', { name: 'Close dialog' }).click();
  await editor.fill('Mascot’s name', NAME);
  await isDressed(preview, NAME);

  await editor.press('Leaderboard and contest');
  await editor.fill('Arcade’s address', 'http://<b>"x"</b>');
  await editor.fill('Contest', MARKUP);
  await editor.block.getByText('“http://<b>"x"</b>” is not an address').waitFor();
  await editor.block.getByText(`“${MARKUP}” is not a contest’s id`).waitFor();
  published = await editor.publish();

  const own = await visit(editor.page.context(), published);
  assert.equal(await own.page.locator('.og-games-problems li').count(), 2);
  assert.ok((await own.page.locator('.og-games-problems').innerText()).includes(MARKUP));
});

test('a visitor gets that game, plays a round, and finds it after a reload', async (t) => {
  const context = await device(t);
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  const game = await visit(context, published);
  await isDressed(game, NAME);
  assert.deepEqual(await game.read((game) => [game.mode, game.daily, game.theme, game.sponsor]), [
    'random',
    false,
    'dark',
    NAME,
  ]);
  const look = (button) => [getComputedStyle(button).backgroundColor, getComputedStyle(button).color];
  const play = game.element.getByRole('button', { name: 'Play', exact: true });
  assert.deepEqual(await play.evaluate(look), ['rgb(52, 92, 0)', 'rgb(255, 255, 255)']);
  assert.equal(await game.page.locator('.og-games-problems').count(), 0);

  const scripts = asked.filter((url) => /og-games.*\.js/.test(url)).map((url) => url.split('/assets/')[1]);
  assert.deepEqual(
    scripts.sort(),
    ['og-arcade.js', 'og-monster-block.full.js', 'view.js'].map((name) => `${name}?ver=${VERSION}`),
  );
  assert.deepEqual(
    asked.filter((url) => url.startsWith('http') && !url.startsWith(site.origin)),
    [],
  );

  const score = await playRound(game);
  await hasRounds(await reload(game), [score]);
  assert.equal(
    await site.php(`return get_users(['meta_key' => '_og_games_save_monster-block']);`).then((all) => all.length),
    0,
  );
});

test('a user plays a round, and finds it after a reload and in another browser', async (t) => {
  const ada = await newUser('ada');
  const game = await visit(await device(t, ada), published);
  const score = await playRound(game);
  await accountHas(ada, [score]);
  await hasRounds(await reload(game), [score]);
  await hasRounds(await visit(await device(t, ada), published), [score]);
});
