// Gets into an arcade's admin page as its owner would: by `arcade invite`.
import { Client } from './client.ts';
import type { Arcade } from './server.ts';

export const PASSWORD = 'correct horse battery';
/** What the admin page sends with every request. */
export const AS_THE_PAGE = { 'x-requested-with': 'arcade' };

/** A link to the admin page that works once. */
export async function inviteLink(arcade: Arcade, ...words: string[]): Promise<string> {
  const { status, stdout, stderr } = await arcade.command('invite', ...words);
  if (status !== 0) throw Error(stderr);
  return stdout.trim();
}

export const secretOf = (link: string): string => link.split('#invite=')[1]!;

/** A new member of staff, who is signed in. */
export async function staffMember(arcade: Arcade, name = 'Owner'): Promise<Client> {
  const client = new Client(arcade.origin, { ...AS_THE_PAGE });
  await client.ask('POST', 'admin/join', { secret: secretOf(await inviteLink(arcade)), name, password: PASSWORD });
  return client;
}
