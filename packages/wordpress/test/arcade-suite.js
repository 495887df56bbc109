// A site with a real arcade.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN_TOKEN, JWT_SECRET } from '../../arcade/src/server.ts';
import { arcadeFor, BOARD } from '../../arcade/test/kit.js';
import { DESK, Editor } from './editor.js';
import { accountHas, block, device, eventually, hasRounds, newUser } from './kit.js';
import { playRound, reload, signIn, signOut, site, visit } from './kit.js';

const dayOf = (ms) => +new Date(ms).toISOString().slice(0, 10).replaceAll('-', '');

async function playRanked(game) {
  await eventually(async () => assert.ok(await game.read((game) => game.attempts)));
  const score = await playRound(game);
  await game.page.getByText(/Place \d/).waitFor();
  return score;
}

test('with an arcade', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: site.origin });
  const makeContest = (game, isAccountsOnly) =>
    arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` }).ask('POST', 'admin/contests', {
      ...{ name: '<b>Cup</b>', game, firstDay: dayOf(Date.now()), lastDay: dayOf(Date.now() + 864e5) },
      ...{ attempts: 3, scoring: 'best', isAccountsOnly, terms: 'Be kind.', winners: 1 },
    });
  const { id } = await makeContest('monster-block', false);
  const url = await site.publish(block({ game: 'monster-block', arcade: arcade.origin, contest: id }));

  await t.test('the editor says whether the arcade and the contest are there', async (t) => {
    const stranger = await arcadeFor(t, undefined, { logs: /ARCADE_ORIGINS/ });
    const path = `post.php?action=edit&post=${new URL(url).searchParams.get('p')}`;
    const editor = await Editor.open(await device(t, 'author', DESK), path);
    await editor.block.click();
    await editor.settings.getByText('Connected, with the contest “<b>Cup</b>”.').waitFor();
    await editor.fill('Contest', 'abcdefgh');
    await editor.block.getByText('The arcade has no such contest').waitFor();
    await editor.fill('Arcade’s address', stranger.origin);
    await editor.block.getByText(`Add ${site.origin} to its ARCADE_ORIGINS`).waitFor();
    await editor.fill('Arcade’s address', site.origin);
    await editor.block.getByText(`No arcade answers at ${site.origin}/`).waitFor();
  });

  await t.test('a secret that is short, wrong or missing is named as the cause', async (t) => {
    t.after(() => site.php(`delete_option('og_games');`));
    const context = await device(t, 'admin', DESK);
    const settings = await context.newPage();
    await settings.goto(`${site.origin}/wp-admin/plugins.php`);
    await settings.locator('[data-plugin^=og-games]').getByRole('link', { name: 'Settings' }).click();
    await settings.getByLabel('Arcade’s address').fill(arcade.origin);
    const members = await site.publish(
      block({ game: 'crate-shift', contest: (await makeContest('crate-shift', true)).id }),
    );
    for (const [secret, ofSettings, ofEditor] of [
      ['oops', 'at least 32 characters', 'This contest is for accounts only'],
      [`${JWT_SECRET}0`, 'Settings saved.', 'The arcade refuses this site’s users'],
    ]) {
      await settings.getByLabel('Arcade’s secret').fill(secret);
      await settings.getByRole('button', { name: 'Save Changes' }).click();
      await settings.getByText(ofSettings).waitFor();
      const editor = await Editor.open(context, `post.php?action=edit&post=${new URL(members).searchParams.get('p')}`);
      await editor.block.getByText(ofEditor).waitFor();
      await editor.page.close();
    }
  });

  await t.test('a user is a guest of their own there, whose save is with their account too', async (t) => {
    const [eve, fay] = [await newUser('eve'), await newUser('fay')];
    const context = await device(t, eve);
    const game = await visit(context, url);
    await game.page.getByRole('button', { name: /Enter .<b>Cup/ }).waitFor();
    const score = await playRanked(game);
    await accountHas(eve, [score]);

    await signOut(context);
    await reload(game);
    await eventually(async () => assert.equal(await game.read((game) => game.player), 'first'));
    await hasRounds(game, []);
    await signIn(context, fay);
    await hasRounds(await reload(game), []);
    await hasRounds(await visit(await device(t, eve), url), [score]);
  });

  await t.test(
    'with its secret in the settings, a user is on the board by name, and no other arcade gets a token',
    async (t) => {
      t.after(() => site.php(`delete_option('og_games');`));
      const settings = await (await device(t, 'admin', DESK)).newPage();
      await settings.goto(`${site.origin}/wp-admin/options-general.php?page=og-games`);
      await settings.getByLabel('Arcade’s address').fill(` ${new URL(arcade.origin).host}/admin `);
      await settings.getByLabel('Arcade’s secret').fill(`${JWT_SECRET} `);
      await settings.getByRole('button', { name: 'Save Changes' }).click();
      await settings.getByText('Settings saved.').waitFor();

      const context = await device(t, await newUser('Gus'));
      const game = await visit(context, await site.publish('[og_game]'));
      const score = await playRanked(game);
      await accountHas('Gus', [score]);
      const { top } = await arcade.visitor().ask('GET', BOARD);
      assert.equal(top.find(({ name }) => name === 'Gus').score, score);

      const asking = `${site.origin}/wp-admin/admin-ajax.php?action=og_games_visitor&arcade=https://other.example/`;
      assert.equal((await (await context.request.post(asking)).json()).token, null);
    },
  );
});

test('at a wrong address the game plays and saves, and its author is told', async (t) => {
  const game = await visit(await device(t, 'author'), await site.publish(`[og_game arcade="${site.origin}/nothing"]`));
  await game.page.locator('.og-games-problems').getByText('No arcade answers').waitFor();
  await accountHas('author', [await playRound(game)]);
});
