// A run as a row of a list, why it is flagged, and what can be done with it.
import { html } from 'lit';
import { perform } from '../acts/act.ts';
import { ban, hide } from '../acts/moderation.ts';
import type { Flag, Player, Run } from '../line/types.ts';
import { icon } from '../ui/icons.ts';
import { button, link, place, playerLink, tag, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import { date, duration, figure, isKey, moment, say } from '../ui/words.ts';

export const aboutRun = ({ player, score }: Run): string => `${player.name}, ${figure(score)}`;

export const watchLink = (run: Run): View =>
  link(say('watch'), `#/runs/${run.id}`, { icon: 'play', about: aboutRun(run) });

export const hideButton = (run: Run): View =>
  button(say(run.isHidden ? 'show' : 'hide'), () => perform(hide(run.id, !run.isHidden)), {
    icon: run.isHidden ? 'eye' : 'hide',
    about: aboutRun(run),
  });

export const banButton = ({ id, name, isBanned }: Player): View =>
  button(say(isBanned ? 'unban' : 'ban'), () => perform(ban(id, !isBanned)), {
    icon: isBanned ? 'undo' : 'ban',
    about: name,
  });

export const gameAndDay = ({ game, day }: Run): string => `${say(game)} · ${date(day)}`;

/** It is flagged, and nobody has found it fine. */
export const wantsLook = ({ flags, isDismissed }: Run): boolean => flags.length > 0 && !isDismissed;

export const runTags = (run: Run): View =>
  html`${when(run.isHidden, () => tag(say('hidden'), 'bad', 'hide'))}
  ${when(wantsLook(run), () => tag(say('flags'), 'warn', 'flag'))}
  ${when(run.isDismissed, () => tag(say('looksFine'), 'good', 'tick'))}`;

export const standInTag = ({ name, shownAs }: Player): View =>
  when(shownAs !== name, () => tag(say('shownAs', shownAs)));

/** On a player's own page a run is known by its game and day, and elsewhere by its player. */
export function runRow(run: Run, isOwnPage = false): View {
  return html`${when(run.place, () => place(run.place!))}
    <div class="who">
      ${isOwnPage ? html`<b>${say(run.game)}</b>` : playerLink(run.player)}
      <small
        >${moment(run.at)} ${when(isOwnPage && run.isBest, () => tag(say('daysBest'), 'good'))} ${runTags(run)}
        ${when(!isOwnPage, () => standInTag(run.player))}</small
      >
    </div>
    <span class="figure">${figure(run.score)}</span>
    <div class="actions">${watchLink(run)}${hideButton(run)}</div>`;
}

function sentence({ reason, sign, amount }: Flag, { playMs }: Run): string {
  if (reason === 'slow') return say('flag.slow', duration(amount ?? 0), duration((playMs ?? 0) / 1000));
  const exact = `flag.${reason}.${sign}`;
  return say(isKey(exact) ? exact : `flag.${reason}`, amount ?? 0);
}

export function reasons(run: Run): View {
  const reason = (flag: Flag): View =>
    html`<li>
      ${icon('flag')}
      <div>
        <b>${sentence(flag, run)}</b>
        <p class="soft">${say(`innocent.${flag.reason}`)}</p>
        ${when(flag.other, () => html`<a class="name" href="#/runs/${flag.other}">${say('watchEarlier')}</a>`)}
      </div>
    </li>`;
  return when(
    run.flags.length,
    () =>
      html`<ul class="reasons wide">
        ${run.flags.map(reason)}
      </ul>`,
  );
}
