// What the suites share: one site, one browser, and the people who use them.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bot } from '../../tooling/src/drive/bot.ts';
import { exampleLogo } from '../../tooling/src/drive/branding.ts';
import { launchChromium, NO_GPU } from '../../tooling/src/drive/browser.ts';
import { Player } from '../../tooling/src/drive/player.ts';
import { probeScript } from '../../tooling/src/drive/probe.ts';
import { PASSWORD, startSite } from './site.js';

const LOOPBACK_ALONE = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
const PATIENCE_MS = 60_000;

export const [site, browser] = await Promise.all([startSite(), launchChromium([...NO_GPU, ...LOOPBACK_ALONE])]);

export async function stopAll() {
  await browser.close();
  await site.stop();
}

/** Waits until `check` throws no longer. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await check();
    } catch (problem) {
      if (Date.now() > end) throw problem;
    }
  }
}

/** A browser of its own, in which no script of the plugin's may fail. Games' clocks are the test's, and the editor's real. */
export async function device(t, user, viewport = { width: 640, height: 720 }) {
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce' });
  const errors = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => /og-games/.test(error.error().stack) && errors.push(error.error().stack));
  context.on('dialog', (dialog) => (dialog.type() === 'alert' && errors.push(dialog.message()), dialog.accept()));
  await context.addInitScript(`
    if (location.href === 'about:srcdoc') { ${probeScript(true)} }
    else if (!location.href.includes('/wp-admin/') && location.protocol !== 'blob:') { ${probeScript()} }`);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (user) await signIn(context, user);
  return context;
}

export async function signIn(context, user) {
  await signOut(context);
  const form = { log: user, pwd: PASSWORD };
  const answer = await context.request.post(`${site.origin}/wp-login.php`, { form, maxRedirects: 0 });
  assert.equal(answer.status(), 302);
}

export const signOut = (context) => context.clearCookies();

/** Opens a page, and gives its first game. */
export async function visit(context, url, tag = 'og-monster-block') {
  const page = await context.newPage();
  await page.goto(url);
  return gameOn(page, tag);
}

export async function gameOn(page, tag = 'og-monster-block', within = page) {
  const game = new Player(page, within.locator(tag).first());
  await game.started();
  await eventually(async () => assert.ok(await game.read((game) => game.player)));
  return game;
}

export async function reload(game) {
  await game.page.reload();
  return gameOn(game.page);
}

let lastRoundMs = 0;

/** Plays a round of Monster Block that scores, and gives its score. */
export async function playRound(game) {
  // To a save, two like rounds that end in one second are one round. Only a test's clock can play so fast.
  await sleep(Math.max(0, lastRoundMs + 1000 - Date.now()));
  await game.element.scrollIntoViewIfNeeded();
  await game.settle();
  await game.read((game) => (game.phase === 'result' ? game.restart() : game.play()));
  await eventually(async () => (await game.settle(), assert.equal(await game.phase(), 'ready')));
  await game.play(bot.hasScored);
  await game.runOutTheClock();
  const { score } = await game.round();
  lastRoundMs = Date.now();
  assert.ok(score > 0);
  return score;
}

const scoresIn = (save) => (save?.completedLevels ?? []).map(({ score }) => score);
const sorted = (scores) => scores.toSorted((a, b) => a - b);

/** Waits until the game's save has just these rounds. */
export const hasRounds = (game, scores) =>
  eventually(async () => assert.deepEqual(sorted(scoresIn(await game.read((game) => game.state))), sorted(scores)));

export async function copiesOf(user, slug = 'monster-block') {
  const code = `return get_user_meta(get_user_by('login', $input[0])->ID, "_og_games_save_$input[1]");`;
  return (await site.php(code, [user, slug])).map(({ save }) => JSON.parse(save));
}

/** Waits until the account has a copy with just these rounds. */
export const accountHas = (user, scores) =>
  eventually(async () => assert.deepEqual(sorted(scoresIn((await copiesOf(user)).at(-1))), sorted(scores)));

/** Makes a subscriber, and gives their name. */
export async function newUser(name) {
  const code = `wp_insert_user(['user_login' => $input[0], 'user_pass' => $input[1], 'user_email' => "$input[0]@example.com"]);`;
  await site.php(code, [name, PASSWORD]);
  return name;
}

/** As the editor writes it. */
export function block(attributes) {
  const escape = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `<!-- wp:og-games/game ${JSON.stringify(attributes).replace(/[<>&]|-(?=-)/g, escape)} /-->`;
}

/** The example brand's logo, as a PNG. */
export async function logoPng() {
  const page = await browser.newPage();
  await page.setContent(`<img src="${exampleLogo()}" width="480">`);
  const png = await page.locator('img').screenshot({ omitBackground: true });
  await page.close();
  return png;
}

/** Uploads a file as the editor does, and gives WordPress's answer. */
export async function upload(context, name, buffer) {
  const nonce = await (await context.request.get(`${site.origin}/wp-admin/admin-ajax.php?action=rest-nonce`)).text();
  const multipart = { file: { name, buffer, mimeType: 'application/octet-stream' } };
  const options = { headers: { 'x-wp-nonce': nonce }, multipart };
  return (await context.request.post(`${site.origin}/?rest_route=/wp/v2/media`, options)).json();
}

/** Waits until the game has both files, and shows the mascot under this name. */
export async function isDressed(game, name) {
  await eventually(async () => {
    await game.settle();
    assert.equal(await game.read((game) => game.logo?.type), 'image/png');
    assert.ok(await game.element.getByText(name, { exact: true }).isVisible());
  });
  assert.deepEqual(await game.read(() => probe.events.filter(({ type }) => type === 'og-error')), []);
}
