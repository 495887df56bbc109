// What staff do to runs, players and the rules for names. Each act knows its opposite.
import { ask } from '../line/api.ts';
import type { Named, NameRules, Player, Run } from '../line/types.ts';
import { moveTo } from '../ui/route.ts';
import { say } from '../ui/words.ts';
import type { Act } from './act.ts';

/** Sets or clears a mark on something. */
export const mark = <Answer>(path: string, isOn: boolean): Promise<Answer> =>
  ask(isOn ? 'PUT' : 'DELETE', `admin/${path}`);

export const hide =
  (run: string, isHidden: boolean): Act =>
  async () => {
    const { player, score } = await mark<Run>(`runs/${run}/hidden`, isHidden);
    return { said: say(isHidden ? 'did.hide' : 'did.show', player.name, score), undo: hide(run, !isHidden) };
  };

export const dismiss =
  (run: string, name: string, isFine: boolean): Act =>
  async () => {
    await mark(`runs/${run}/dismissed`, isFine);
    return { said: say(isFine ? 'did.dismiss' : 'did.undismiss', name), undo: dismiss(run, name, !isFine) };
  };

export const ban =
  (player: string, isBanned: boolean): Act =>
  async () => {
    const { name } = await mark<Player>(`players/${player}/ban`, isBanned);
    return { said: say(isBanned ? 'did.ban' : 'did.unban', name), undo: ban(player, !isBanned) };
  };

/** What is left out stays as it is, and an empty name has one made up. */
export const rename =
  (id: string, change: { name?: string; isLocked?: boolean }): Act =>
  async () => {
    const { player: was } = await ask<{ player: Player }>('GET', `admin/players/${id}`);
    const now = await ask<Player>('PUT', `admin/players/${id}/name`, { isLocked: was.isNameLocked, ...change });
    const isRenamed = now.name !== was.name;
    return {
      said: isRenamed
        ? say('did.rename', was.name, now.name)
        : say(now.isNameLocked ? 'did.lock' : 'did.unlock', now.name),
      undo: rename(id, { name: isRenamed ? was.name : undefined, isLocked: was.isNameLocked }),
    };
  };

export const erase =
  ({ id, name }: Named): Act =>
  async () => {
    await ask('DELETE', `admin/players/${id}`);
    moveTo('#/players');
    return { said: say('did.erase', name) };
  };

/** Changes only what differs between the two, so that whatever a colleague has changed meanwhile stays. */
export const changeRules =
  (from: NameRules, to: NameRules): Act =>
  async () => {
    const now = await ask<NameRules>('GET', 'admin/names');
    const switched = (name: 'isFiltered' | 'isMadeUpOnly'): boolean => (from[name] === to[name] ? now : to)[name];
    const listed = (name: 'words' | 'allowed'): string[] => {
      const kept = now[name].filter((word) => to[name].includes(word) || !from[name].includes(word));
      return [...new Set([...kept, ...to[name].filter((word) => !from[name].includes(word))])];
    };
    const saved = await ask<NameRules>('PUT', 'admin/names', {
      isFiltered: switched('isFiltered'),
      isMadeUpOnly: switched('isMadeUpOnly'),
      words: listed('words'),
      allowed: listed('allowed'),
    });
    return { said: say('did.names'), undo: changeRules(saved, now) };
  };
