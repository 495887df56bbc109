// What the tests of contests share.
import { createHash } from 'node:crypto';
import { Clock } from '../src/faults.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, eventually } from './kit.js';

export const PLAN = {
  ...{ name: 'Winter', game: 'crate-shift', firstDay: 20270110, lastDay: 20270114, attempts: 3, scoring: 'sum' },
  ...{ isAccountsOnly: false, terms: 'Be kind.', winners: 2 },
};
/** Crate Shift's floor has the same on every day. */
export const BRONZE = 3000;

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** An arcade at noon on a day of `PLAN`, and its admin. */
export async function shop(t, database, settings, clock = new Clock()) {
  clock.set('2027-01-12T12:00:00Z');
  const arcade = await arcadeFor(t, database, { ...clock.settings, ...settings });
  const admin = arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
  const make = async (changes) => (await admin.ask('POST', 'admin/contests', { ...PLAN, ...changes })).id;
  const edit = (id, changes) => admin.ask('PUT', `admin/contests/${id}`, { ...PLAN, ...changes });
  const counted = (id) => eventually(async () => !(await admin.ask('GET', `admin/contests/${id}`)).contest.isCounting);
  const deeds = async () => (await admin.ask('GET', 'admin/log')).deeds.map(({ kind }) => kind).reverse();
  return { arcade, admin, clock, make, edit, counted, deeds };
}

export const join = (client, id, address = 'ada@example.com', terms = PLAN.terms) =>
  client.ask('PUT', `contests/${id}/entry`, { address, terms });

/** `going` becomes `staying`. */
export async function link(going, staying) {
  const { code } = await staying.ask('POST', 'me/codes');
  await going.ask('POST', 'me/devices', { code });
}

export const quoted = (text) => `'${text.replaceAll("'", "''")}'`;

/**
 * Enters guests with SQL, in their order, for tests that need more of them or more days than can be played. Each is
 * `{ id, name, address, runs: [{ day, score }] }`, and its id is its public one too. The server counts their totals.
 */
export async function addEntrants(database, contest, entrants) {
  const runs = entrants.flatMap(({ id, runs }) => runs.map((run, at) => ({ ...run, id, at, ticket: `${id}r${at}` })));
  const days = [...new Set(runs.map(({ day }) => day))];
  const wording = quoted(sha256(PLAN.terms));
  const tables = {
    'players (id, handle, name)': entrants.map(({ id, name = id }) => `'guest:${id}', '${id}', ${quoted(name)}`),
    'days (game, day, seed, bronze)': days.map((day) => `'${PLAN.game}', ${day}, 1, ${BRONZE}`),
    'attempts (ticket, player, game, day, number, issued_ms)': runs.map(
      ({ ticket, id, day, at }, order) => `'${ticket}', 'guest:${id}', '${PLAN.game}', ${day}, ${at + 1}, ${order}`,
    ),
    'runs (id, ticket, fingerprint, score, replay)': runs.map(
      ({ ticket, score }) => `'${ticket}', '${ticket}', '${ticket}', ${score}, ''`,
    ),
    'entries (player, contest, address, mailbox, lot, entered_ms, wording, consented_ms)': entrants.map(
      ({ id, address = `${id}@example.com` }, order) =>
        `'guest:${id}', '${contest}', ${quoted(address)}, ${quoted(address.toLowerCase())}, ` +
        `'${sha256(id).slice(0, 16)}', ${order}, ${wording}, 0`,
    ),
    'totals (player, game, day, score, set_ms, has_medal, counted)': entrants.map(
      ({ id }) => `'guest:${id}', '${contest}', 1, 0, 0, 0, 0`,
    ),
  };
  const inserts = Object.entries(tables).map(
    ([table, rows]) => `INSERT INTO ${table} VALUES ${rows.map((row) => `(${row})`)} ON CONFLICT DO NOTHING`,
  );
  await sql(database, ['BEGIN', ...inserts, 'COMMIT'].join(';\n'));
}

/** Every page of what staff see. */
export async function roll(admin, id) {
  const rows = [];
  for (let after = ''; after !== null;) {
    const page = await admin.ask('GET', `admin/contests/${id}?after=${after}`);
    rows.push(...page.rows);
    after = page.next;
  }
  return rows;
}
