// What staff do to a contest.
import { ask } from '../line/api.ts';
import type { Named, Plan } from '../line/types.ts';
import { say } from '../ui/words.ts';
import type { Act } from './act.ts';
import { mark } from './moderation.ts';

export const close =
  (contest: Named, isClosed: boolean): Act =>
  async () => {
    await mark(`contests/${contest.id}/closed`, isClosed);
    return { said: say(isClosed ? 'did.close' : 'did.reopen', contest.name), undo: close(contest, !isClosed) };
  };

export const remove =
  (contest: Named, isDeleted: boolean): Act =>
  async () => {
    await mark(`contests/${contest.id}/deleted`, isDeleted);
    return { said: say(isDeleted ? 'did.delete' : 'did.restore', contest.name), undo: remove(contest, !isDeleted) };
  };

export const edit =
  (id: string, from: Plan, to: Plan): Act =>
  async () => {
    await ask('PUT', `admin/contests/${id}`, to);
    return { said: say('did.edit', to.name), undo: edit(id, to, from) };
  };

export const draw =
  ({ id }: Named): Act =>
  async () => {
    await ask('POST', `admin/contests/${id}/draw`);
    return { said: say('did.draw') };
  };
