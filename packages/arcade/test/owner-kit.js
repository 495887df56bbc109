// What the tests of moderation and of a player's own data share.
import { SignJWT } from 'jose';
import { Client } from '../src/client.ts';
import { ADMIN_TOKEN, JWT_SECRET } from '../src/server.ts';

export const TERMS = 'The shop may write to me.';

export const adminOf = ({ origin }) => new Client(origin, { authorization: `Bearer ${ADMIN_TOKEN}` });
export const idOf = async (client) => (await client.ask('GET', 'me')).player.id;
export const link = async (going, staying) => going.ask('POST', 'me/devices', await staying.ask('POST', 'me/codes'));
export const enterContest = (client, { id }, address) =>
  client.ask('PUT', `contests/${id}/entry`, { address, terms: TERMS });

/** A visitor with a site's token of just these claims. It lasts an hour unless they say. */
export async function signedIn({ origin }, claims) {
  const token = new SignJWT({ name: claims.sub, exp: Math.floor(Date.now() / 1000) + 3600, ...claims });
  const signed = await token.setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(JWT_SECRET));
  return new Client(origin, { authorization: `Bearer ${signed}` });
}

/** A contest of Monster Block, for today alone unless the plan says. */
export async function makeContest(admin, plan) {
  const { today } = await admin.ask('GET', 'admin/session');
  const usual = { name: 'Spring', game: 'monster-block', firstDay: today, lastDay: today, attempts: 9, winners: 1 };
  return admin.ask('POST', 'admin/contests', {
    ...usual,
    scoring: 'sum',
    isAccountsOnly: false,
    terms: TERMS,
    ...plan,
  });
}

/** Every row of a list that comes a page at a time. */
export async function wholeList(admin, path, field) {
  const rows = [];
  for (let after = ''; after !== null;) {
    const page = await admin.ask('GET', `${path}${path.includes('?') ? '&' : '?'}after=${after}`);
    rows.push(...page[field]);
    after = page.next;
  }
  return rows;
}
