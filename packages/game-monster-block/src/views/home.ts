// The home screen.
import { html, type TemplateResult } from 'lit';
import { MONSTERS } from '../inputs.ts';
import { Step } from '../lineup.ts';
import { track } from '../referee.ts';
import type { Session } from '../session.ts';
import { blockName } from '../text/phrases.ts';
import type { MonsterId } from '../types.ts';
import { briefing, button, chip, goButton, show } from './parts.ts';

export function home(session: Session): TemplateResult {
  const { words, lineup, link } = session;
  const best = link.save.progress.bestScore(lineup.recordKey);
  const keys = [
    ['WASD', 'move'],
    [words.say('space'), 'claw'],
    ['E', 'grab'],
    ['R', 'stomp'],
  ] as const;
  return html`<div class="heading">
      <h2 part="title">${words.say('title')}</h2>
      <p>${words.say('tagline')}</p>
    </div>
    <div part="menu" class="menu">
      <div class="row" role="group" aria-label=${words.say('monster')}>
        ${MONSTERS.map((monster, index) => monsterButton(session, monster, index))}
      </div>
      <div class="chips">
        ${chip(blockName(session, session.dealt!))}${show(best !== undefined, () => chip(words.say('best', best!)))}
        ${briefing(session)}
      </div>
      <div class="row">
        ${goButton(session, 'play', Step.Onward, 'ready', 'primary')}
        <slot name="hero-create"></slot>
      </div>
    </div>
    <div class="more">
      ${show(lineup.challenge, () => goButton(session, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
      ${show(lineup.recordKey === lineup.levelCount && lineup.level > 1 && best, () =>
        goButton(session, 'firstLevel', Step.FirstLevel, 'home'),
      )}
      <div part="help" class="help">
        <p class="chips fine">
          ${keys.map(([key, action]) => html`<span><kbd>${key}</kbd>${words.say(action)}</span>`)}
        </p>
        <p class="fine">${words.say('mouseHelp')}</p>
        <p class="coarse">${words.say('touchHelp')}</p>
      </div>
    </div>`;
}

function monsterButton(session: Session, monster: MonsterId, index: number): TemplateResult {
  const { link, words, picture } = session;
  return button({
    content: html`<span class="face" aria-hidden="true">${picture.thumbnails[index]}</span>${words.say(monster)}`,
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
