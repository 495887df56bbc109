// The home screen.
import { html, type TemplateResult } from 'lit/html.js';
import { MONSTERS } from '../inputs.ts';
import { Step } from '../lineup.ts';
import { track } from '../referee.ts';
import type { Session } from '../session.ts';
import { blockName } from '../text/phrases.ts';
import type { MonsterId } from '../types.ts';
import { briefing, button, chip, firstLevelButton, goButton, picker, show, text } from './parts.ts';

export function home(session: Session): TemplateResult {
  const { words, lineup, link } = session;
  const best = link.save.progress.bestScore(lineup.recordKey);
  const keys = [
    ['WASD ↑←↓→', words.say('move')],
    [words.say('space'), words.say('claw')],
    ['E', `${words.say('grab')}/${words.say('throw')}`],
    ['R', words.say('stomp')],
    ['Esc', words.say('pause')],
  ] as const;
  // A save has one best for all blocks.
  const bestText = (): string =>
    lineup.recordKey ? words.say('best', best!) : words.say('allTime', words.say('best', best!));
  return html`<div class="heading">
      <h2 part="title">${text(words.say('title'), 'fit')}</h2>
      <p>${text(words.say('tagline'))}</p>
    </div>
    <div part="menu" class="menu">
      <div class="row" role="group" aria-label=${words.say('monster')}>
        ${MONSTERS.map((monster, index) => monsterButton(session, monster, index))}
      </div>
      <div class="chips">
        ${roundName(session)}
        ${show(lineup.recordKey === lineup.levelCount && lineup.level > 1 && best, () => firstLevelButton(session, 'home'))}
        ${show(best !== undefined, () => chip(bestText()))}${briefing(session)}
        ${show(lineup.challenge, () => goButton(session, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
      </div>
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
function roundName(session: Session): TemplateResult {
  const { lineup, link } = session;
  const name = blockName(session, session.dealt!);
  const length = Math.min(link.save.progress.levelReached, lineup.levelCount);
  if (!lineup.recordKey || length < 2) return chip(name);
  return picker({
    part: 'level',
    label: name,
    options: Array.from({ length }, (_, index) => [`${index + 1}`, index + 1 === lineup.level ? name : `${index + 1}`]),
    value: `${lineup.level}`,
    pick: (level) => session.pickLevel(+level, () => session.dealAgain()),
  });
}

function monsterButton(session: Session, monster: MonsterId, index: number): TemplateResult {
  const { link, words, picture } = session;
  return button({
    content: html`<span class="face" aria-hidden="true">${picture.thumbnails[index]}</span>${text(words.say(monster))}`,
    part: 'monster',
    pressed: link.get('monster') === monster,
    click() {
      link.choose('monster', monster);
      track(link, 'monster_select', { monster });
      session.wakeSound();
      session.sound('select');
    },
  });
}
