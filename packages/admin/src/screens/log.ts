// Who did what, in sentences, with a way to undo whatever still stands.
import { html } from 'lit';
import { type Act, perform } from '../acts/act.ts';
import { close, remove } from '../acts/contests.ts';
import { ban, changeRules, dismiss, hide, rename } from '../acts/moderation.ts';
import { withQuery } from '../line/api.ts';
import type { Deed, Paged } from '../line/types.ts';
import { button, empty, link, rows, title, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import type { Screen } from '../ui/route.ts';
import { Pages } from '../ui/source.ts';
import { isKey, moment, say } from '../ui/words.ts';

type Deeds = Pages<'deeds', Paged & { deeds: Deed[] }>;

export const deedsOf = (player?: string): Deeds => new Pages('deeds', () => withQuery('admin/log', { player }));

const isOfContest = ({ kind, subject }: Deed): boolean => !!subject && /contest|draw|download/.test(kind);

function sentence(deed: Deed): string {
  const { kind, by, player, was, became } = deed;
  const [key, who, whom] = [`log.${kind}`, by ?? say('aProgram'), player?.name ?? say('erasedPlayer')];
  if (!isKey(key)) return say('log.other', who, kind);
  if (kind === 'rename' && player) return say(key, who, was ?? '', became ?? '');
  if (kind === 'rename') return say('log.renameErased', who);
  if (kind === 'remove') return say(key, who, was ?? '');
  return isOfContest(deed) ? say(key, who, became ?? '') : say(key, who, whom, Number(was));
}

/** What a deed changed, and the act that changes it back. */
function opposite({ kind, player, subject, was, became }: Deed): [matter: string, undo?: Act] {
  const contest = { id: subject!, name: became! };
  if (kind === 'names') return ['names', changeRules(JSON.parse(became!), JSON.parse(was!))];
  if (/^(close|reopen)-contest/.test(kind)) return [`closed ${subject}`, close(contest, kind !== 'close-contest')];
  if (/^(delete|restore)-contest/.test(kind)) return [`deleted ${subject}`, remove(contest, kind !== 'delete-contest')];
  if (kind === 'draw') return [`closed ${subject}`];
  if (!player) return [''];
  if (kind === 'hide' || kind === 'show') return [`hidden ${subject}`, hide(subject!, kind === 'show')];
  if (kind.endsWith('dismiss')) return [`fine ${subject}`, dismiss(subject!, player.name, kind !== 'dismiss')];
  if (kind.endsWith('ban')) return [`ban ${player.id}`, ban(player.id, kind !== 'ban')];
  if (kind.endsWith('lock')) return [`lock ${player.id}`, rename(player.id, { isLocked: kind !== 'lock' })];
  return kind === 'rename' && was ? [`name ${player.id}`, rename(player.id, { name: was })] : [''];
}

/** Only the newest deed in a matter can be undone. */
export function deedList(source: Deeds, hasLinks = false): View {
  const { deeds } = source.read()!;
  const opposites = deeds.map(opposite);
  function row(deed: Deed, index: number): View {
    const [[matter, undo], about] = [opposites[index]!, sentence(deed)];
    const isNewest = opposites.findIndex(([other]) => other === matter) === index;
    const page = deed.player ? `#/players/${deed.player.id}` : isOfContest(deed) && `#/contests/${deed.subject}`;
    return html`<div class="who"><span>${about}</span><small>${moment(deed.at)}</small></div>
      <div class="actions few">
        ${when(undo && isNewest, () => button(say('undo'), () => perform(undo!), { icon: 'undo', about }))}
        ${when(hasLinks && page, () => link(say('open'), page as string, { tone: 'quiet', about }))}
      </div>`;
  }
  return html`${rows(deeds, ({ id }) => id, row)}${source.more()}`;
}

export function logScreen(): Screen {
  const source = deedsOf();
  return () =>
    html`${title(say('log'), say('logAbout'))}
    ${source.view(({ deeds }) => (deeds.length ? html`<div class="card">${deedList(source, true)}</div>` : empty('log', say('emptyLog'))))}`;
}
