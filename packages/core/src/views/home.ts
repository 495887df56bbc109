// The home screen.
import { html, type TemplateResult } from 'lit/html.js';
import { type Kit, Place } from '../kit.ts';
import { type Named, roundName } from '../round/phrases.ts';
import { Step } from '../planning/plan.ts';
import { attemptsLeft, type Briefing, briefing, goButton, keyName, pickLevel, rankMark, type WaysOn } from './menus.ts';
import { chip, picker, show, text } from './parts.ts';

export type Home = Named & Briefing & WaysOn & Pick<Kit, 'edition' | 'dealAgain'>;

export function home(shown: Home): TemplateResult {
  const { words, plan, host, game, edition } = shown;
  const { level, day } = plan;
  const best = host.save.progress.bestScore({ level, edition, apart: !!plan.edition, day });
  const keys = [
    ['WASD ↑←↓→', words.say('move')],
    ...[...game.buttons, ...(game.keys ?? [])]
      .filter(({ labels }) => labels[0])
      .map((control) => [keyName(control, words), control.labels.map((label) => words.say(label)).join('/')] as const),
    ['Esc', words.say('pause')],
  ] as const;
  // Apart from the day's, a save has one best for all blocks.
  const bestText = (): string =>
    level || day ? words.say('best', best!) : words.say('allTime', words.say('best', best!));
  return html`<div class="heading">
      <h2 part="title">${text(words.say('title'), 'fit')}</h2>
      <p>${text(words.say('tagline'))}</p>
    </div>
    <div part="menu" class="menu">
      ${shown.view(Place.Choices)}
      <div class="chips">
        ${levelPicker(shown)}
        ${show(level === plan.levelCount && level > 1 && best, () => goButton(shown, 'firstLevel', Step.NextLevel, 'home'))}
        ${show(best !== undefined, () => chip(bestText()))}${briefing(shown)}
        ${rankMark(shown)}${attemptsLeft(shown)}${shown.view(Place.Switches)}
        ${show(plan.challenge, () => goButton(shown, 'leaveChallenge', Step.LeaveChallenge, 'home'))}
      </div>
      ${shown.view(Place.Menu)}
      <div class="row">
        ${goButton(shown, 'play', Step.Onward, 'ready', 'primary')}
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
function levelPicker(shown: Home): TemplateResult {
  const { plan, host } = shown;
  const name = roundName(shown);
  const length = Math.min(host.save.progress.levelReached, plan.levelCount);
  if (!plan.level || length < 2) return chip(name);
  return picker({
    part: 'level',
    label: name,
    options: Array.from({ length }, (_, index) => [`${index + 1}`, index + 1 === plan.level ? name : `${index + 1}`]),
    value: `${plan.level}`,
    pick: (level) => pickLevel(shown, +level, () => shown.dealAgain()),
  });
}
