// `npm run owner-pictures` takes the pictures of docs/owner.md afresh, in an arcade of made-up players.
import { join } from 'node:path';
import { launchChromium, SOFTWARE_GL } from '../../../tooling/src/drive/browser.ts';
import { ROOT } from '../../../tooling/src/paths.ts';
import { KINDS } from '../databases.ts';
import { enterAll } from '../entrants.ts';
import { startArcade } from '../server.ts';
import { sql } from '../sql.ts';
import { inviteLink, PASSWORD } from '../staff.ts';

const NAMES = ['Maya', 'Brave Otter', 'Speedy99', 'Deniz', 'Lucía', 'Tom'];
const PLAYERS = [4, 9, 21, 18, 26, 41, 47, 30, 28, 35, 39, 58, 64];

/** The days before today. */
function history(): string {
  const rows = PLAYERS.map((players, nth) => {
    const day = new Date(Date.now() - (PLAYERS.length - nth) * 86_400_000).toISOString().slice(0, 10);
    return `(${day.replaceAll('-', '')}, ${players}, ${Math.round(players * 2.4)}, ${Math.round((players * nth) / 20)})`;
  });
  return `INSERT INTO numbers (day, players, rounds, returned) VALUES ${rows}`;
}

const databases = await KINDS.SQLite!();
const database = databases.create();
const arcade = await startArcade(database, { ARCADE_ORIGINS: 'http://shop.example' });
const browser = await launchChromium([
  ...SOFTWARE_GL,
  `--host-resolver-rules=MAP arcade.example ${new URL(arcade.origin).host}`,
]);
try {
  const page = await browser.newPage({ viewport: { width: 1180, height: 830 }, locale: 'en-GB' });
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().click();
  async function take(name: string, awaited: string): Promise<void> {
    await page.locator(awaited).first().waitFor();
    await page.waitForLoadState('networkidle');
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(ROOT, `docs/owner/${name}.jpg`), quality: 65 });
  }

  await page.goto(await inviteLink(arcade, 'http://arcade.example'));
  await page.getByLabel('Your name').fill('Olive');
  await page.getByLabel('New password', { exact: true }).fill(PASSWORD);
  await take('welcome', 'form');
  await press('Save and go in');
  await press('New contest');
  await page.getByLabel('The contest’s name').fill('Corner Shop Prize Draw');
  await take('form', 'form');
  await press('Make the contest');
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await take('lines', 'code');

  const contest = page.url();
  const entrants = NAMES.map((name, nth) => ({ name, address: `player${nth + 1}@mail.example`, isSlow: nth === 2 }));
  await enterAll(arcade.origin, database, contest.split('/').at(-1)!, entrants);
  await sql(database, history());
  await page.goto(contest.replace(/#.*/, '#/today?days=14'));
  await take('today', 'canvas');
  await page.goto(contest.replace(/#.*/, '#/flags'));
  await take('flags', '.reasons');
  await page.goto(contest);
  for (const name of ['Close now', 'Make the draw', 'Draw now']) await press(name);
  await page.locator('.winners').waitFor();
  await page.reload();
  await take('winners', '.winners');
} finally {
  await browser.close();
  await arcade.stop();
  await databases.close();
}
