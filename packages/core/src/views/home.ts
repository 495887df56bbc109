// The home screen.
import { html, type TemplateResult } from 'lit/html.js';
import type { Cast } from '../game.ts';
import { Step } from '../phases/lineup.ts';
import type { Session } from '../phases/session.ts';
import { COMMON_SOUNDS } from '../sound/sounds.ts';
import { roundName } from '../text/phrases.ts';
import { week } from './days.ts';
import { attemptsLeft, briefing, firstLevelButton, ghostSwitch, goButton, keyName, rankMark } from './menus.ts';
import { button, chip, picker, show, text, type View } from './parts.ts';

export function home(session: Session): TemplateResult {
  const { table } = session;
  const { words, lineup, link, game, edition, isDaily } = table;
  const day = isDaily ? table.block : undefined;
  const best = link.save.progress.bestScore({ level: lineup.recordKey, edition, apart: !!lineup.edition, day });
  const keys = [
    ['WASD ↑←↓→', words.say('move')],
    ...(game.keys ? [...game.buttons, ...game.keys.filter(({ labels }) => labels[0])] : game.buttons).map(
      (control) => [keyName(control, words), control.labels.map((label) => words.say(label)).join('/')] as const,
    ),
    ['Esc', words.say('pause')],
  ] as const;
  // Apart from the day's, a save has one best for all blocks.
  const bestText = (): string =>
    lineup.recordKey || isDaily ? words.say('best', best!) : words.say('allTime', words.say('best', best!));
  return html`<div class="heading">
      <h2 part="title">${text(words.say('title'), 'fit')}</h2>
      <p>${text(words.say('tagline'))}</p>
    </div>
    <div part="menu" class="menu">
      ${game.editionRole ? editionButtons(session, game.editionRole) : game.cast && castButtons(session, game.cast)}
      <div class="chips">
        ${levelPicker(session)}
        ${show(lineup.recordKey === lineup.levelCount && lineup.level > 1 && best, () => firstLevelButton(session, 'home'))}
        ${show(best !== undefined, () => chip(bestText()))}${briefing(table)}
        ${rankMark(table)}${attemptsLeft(table)}${ghostSwitch(table)}
        ${show(lineup.challenge, () => goButton(session, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
      </div>
      ${game.menu ? [game.menu(link, words, lineup.recordKey), show(isDaily, () => week(table))] : show(isDaily, () => week(table))}
      <div class="row">
        ${goButton(session, 'play', Step.Onward, 'ready', 'primary')}
        <slot name="hero-create"></slot>
      </div>
    </div>
    <div part="help" class="help">
      <p class="chips fine">
        ${keys.map(([key, action]) => html`<span><kbd>${text(key)}</kbd>${text(action)}</span>`)}
      </p>
      <p>
        ${text(words.say('mouseHelp'), 'fine')}${text(words.say('touchHelp'), 'coarse')} ${text(words.say('comboHelp'))}
      </p>
    </div>`;
}

/** Once there is more than one level to choose from, the level's name is a picker. */
function levelPicker(session: Session): TemplateResult {
  const { lineup, link } = session.table;
  const name = roundName(session.table);
  const length = Math.min(link.save.progress.levelReached, lineup.levelCount);
  if (!lineup.recordKey || length < 2) return chip(name);
  return picker({
    part: 'level',
    label: name,
    options: Array.from({ length }, (_, index) => [`${index + 1}`, index + 1 === lineup.level ? name : `${index + 1}`]),
    value: `${lineup.level}`,
    pick: (level) => lineup.pickLevel(+level, () => session.dealAgain()),
  });
}

function editionButtons(session: Session, role: string): View {
  const { game, words, lineup } = session.table;
  return show(
    lineup.offersEditions,
    () =>
      html`<div class="row" role="group" aria-label=${words.say(role as never)}>
        ${game.editions!.map((name, index) =>
          button({
            content: words.say(name as never),
            part: role,
            pressed: lineup.edition === index,
            click: () => choose(session, role, name),
          }),
        )}
      </div>`,
  );
}

function choose(session: Session, role: string, name: string): void {
  const { link } = session.table;
  link.choose(role, name);
  link.emit('og-track', { name: `${role}_select`, data: { [role]: name } });
  session.wakeSound();
  session.playSound(COMMON_SOUNDS.select);
}

function castButtons(session: Session, { role, names }: Cast): TemplateResult {
  const { link, words } = session.table;
  const { thumbnails } = session.projector.picture;
  return html`<div class="row cast" role="group" aria-label=${words.say(role as never)}>
    ${names.map((name, index) =>
      button({
        content: html`<span class="face" aria-hidden="true">${thumbnails[index]}</span
          >${text(words.say(name as never))}`,
        part: role,
        pressed: link.get(role) === name,
        click: () => choose(session, role, name),
      }),
    )}
  </div>`;
}
