// What authors type, in the block and in the shortcode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block, device, site, visit } from './kit.js';

/** Gives the HTML of each content, as its author sees it. */
const render = (contents) =>
  site.php(
    `wp_set_current_user(get_user_by('login', 'admin')->ID);
    return array_map(fn($content) => trim(apply_filters('the_content', $content)), $input);`,
    contents,
  );

test('a shortcode as people type or paste it gives the same as a clean one', async () => {
  const board = 'arcade="https://arcade.example/" contest="4k7m2q9x"';
  const ways = {
    'game="crate-shift" mode="levels" sponsor="Corner Bakery"': [
      'game=“Crate Shift” mode=“Levels” sponsor=“Corner Bakery”',
      'game=”crate-shift” mode=’levels’ sponsor=„Corner Bakery“',
      'GAME=" og-crate-shift " mode = levels sponsor=Corner Bakery',
      'Crate Shift mode=&quot;levels&quot;\u00a0sponsor=&#8220;Corner&nbsp;Bakery&#8221;',
      'game="crate_shift", mode="levels", sponsor="Corner Bakery"',
      'game="<strong>crate-shift</strong>"mode=“levels”sponsor="<em>Corner</em> Bakery"',
    ],
    'mode="random"': ['mode="Free play"'],
    'mode="daily"': ['mode="Daily challenge"'],
    'sponsor="A &gt; B, x=1" mode="levels"': ['sponsor="A > B, x=1" mode="levels"'],
    'buttons="#00aa55"': ['buttons=0A5', 'buttons=" #00AA55; "', 'buttons="rgb(0, 170, 85)"'],
    [board]: [
      'arcade=" Arcade.Example " contest=" 4K7M2Q9X. "',
      'arcade="https://arcade.example/admin/#contests" contest=“4k7m2q9x”',
      'arcade=//arcade.example/og-arcade.js?v=1 contest=4k7m2q9x',
      'arcade=“<a href="https://arcade.example/Admin/">arcade.example/Admin/</a>” contest=4k7m2q9x',
      'contest="https://arcade.example/admin/#/contests/4k7m2q9x"',
    ],
  };
  for (const [clean, others] of Object.entries(ways)) {
    const [expected, ...rest] = await render([clean, ...others].map((words) => `[og_game ${words}]`));
    assert.match(expected, /<og-arcade.*role="status" hidden>/);
    rest.forEach((html, at) => assert.equal(html, expected, others[at]));
  }

  const names = ['[og_game ', '[OG_GAME ', '[Og-game ', '[ og_game  ', '[og_game\u00a0', '[og_game&nbsp;'];
  const [plain, ...spelt] = await render(names.map((name) => `${name}game="crate-shift"]`));
  spelt.forEach((html, at) => assert.equal(html, plain, names[at + 1]));
  assert.deepEqual(await render(['[Og_game]', '[og_games]']), await render(['[og_game]', '[og_games]']));

  const lines =
    '<script src="https://arcade.example/og-arcade.js"></script> <og-arcade contest="4k7m2q9x"></og-arcade>';
  const pasted = lines.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  for (const html of await render(
    [pasted, undefined].map((arcade) => block({ game: 'monster-block', arcade, contest: pasted })),
  ))
    assert.ok(html.includes('<og-arcade server="https://arcade.example/" contest="4k7m2q9x">'), html);
});

test('a value that can’t be used is named, and the game plays without it', async () => {
  const causes = {
    'game="mallet-ring" mode="daily"': 'no “daily”. Choose one of these: random, levels',
    'buttons="redd"': '“redd” is not a colour’s code',
    'colour="#fff"': 'no setting called “colour”',
    'logo="99999"': 'The logo is not in the media library',
    'logo="logo.png"': '“logo.png” is not in the media library. Give the File URL',
    'game="crate-shift" mascot="1"': 'This game has no mascot',
    'arcade="javascript:alert(1)"': 'is not an address',
    'contest="4k7m2q9x"': 'A contest needs the address of its arcade',
    'arcade="a.example" contest="4k7m2q9x" mode="levels"': 'Levels don’t count for a contest',
  };
  const [unknown, ...pages] = await render(
    ['game="chess"', ...Object.keys(causes)].map((words) => `[og_game ${words}]`),
  );
  assert.match((await render([block({})]))[0], /No game has been picked/);
  assert.match(unknown, /no game called “chess”. Choose monster-block, crate-shift, mallet-ring/);
  Object.values(causes).forEach((cause, at) => assert.match(pages[at], RegExp(`<og-arcade.*<li>[^<]*${cause}`)));
});

test('text has a contrast of at least 4.5 on any colours', async () => {
  const colours = ['#000000', '#ffffff', '#757575', '#777777', '#ff0000', '#e00000', '#0000ff', '#008a00', '#ffd23f'];
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const part = parseInt(hex.slice(1 + at * 2, 3 + at * 2), 16) / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const pairs = { bg: 'text', surface: 'text', primary: 'monster-block-on-primary', accent: 'arcade-on-accent' };
  for (const html of await render(colours.map((hex) => `[og_game buttons=${hex} highlights=${hex} background=${hex}]`)))
    for (const pair of Object.entries(pairs)) {
      const [ground, text] = pair.map((name) => luminance(RegExp(`--og-${name}:(#\\w+)`).exec(html)[1]));
      assert.ok(Math.max(ground / text, text / ground) >= 4.5, `${pair} in ${html}`);
    }
});

test('quotes and markup in every field stay text, even from an author who may post HTML', async (t) => {
  const text = `"><svg onload=alert(1)>'; } </style> [gallery] $1 %s`;
  const names =
    'mode theme buttons highlights background sponsor logo mascot mascotName mascotTurn arcade contest align';
  const stored = text.replace(/[<>"[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const fields = names.split(' ');
  const content = [
    block({ game: 'monster-block', className: text, ...Object.fromEntries(fields.map((name) => [name, text])) }),
    `[og_game ${fields.map((name) => `${name}="${stored}"`).join(' ')}]`,
    block({ game: text }),
    `[og_game game="${stored}"]`,
  ].join('\n\n');
  for (const author of ['admin', 'author']) {
    const { page } = await visit(await device(t, author), await site.publish(content, author));
    assert.equal(await page.locator('[onload], .entry-content :is(.gallery, script)').count(), 0);
    const [ofBlock, ofShortcode] = await page
      .locator('og-monster-block')
      .evaluateAll((games) => games.map((game) => game.getAttribute('sponsor')));
    assert.equal(ofShortcode, text);
    // WordPress itself strips tags from a block that an author has written by hand.
    if (author === 'admin') assert.equal(ofBlock, text);
    assert.ok((await page.locator('.og-games-problems').last().innerText()).includes(`no game called “${text}”`));
  }
});

test('a feed has a link in place of the game', async () => {
  const url = await site.publish(block({ game: 'crate-shift' }));
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  assert.ok(feed.includes(`<a href="${url}">Play Crate Shift</a>`));
  assert.doesNotMatch(feed, /<og-/);
});
