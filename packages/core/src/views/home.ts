// The home screen.
import { html, type TemplateResult } from 'lit/html.js';
import { type Kit, Place } from '../kit.ts';
import { labelOf, type Named, roundName } from '../round/phrases.ts';
import { Step } from '../planning/plan.ts';
import {
  attemptsLeft,
  type Briefing,
  briefing,
  goButton,
  leaveLink,
  pickLevel,
  rankMark,
  type WaysOn,
} from './menus.ts';
import { chip, picker, show, text } from './parts.ts';

export type Home = Named & Briefing & WaysOn & Pick<Kit, 'best' | 'isOpen' | 'dealAgain'>;

export function home(shown: Home): TemplateResult {
  const { words, plan, host, best } = shown;
  const { level, day } = plan;
  // A first visit has nothing to stand on, and needs no name for its round unless that has been chosen for it.
  const isFirst = !(host.save.progress.totalPlayMs || level || labelOf(shown) || plan.isOffDay);
  // Nor need it hear of attempts yet, where Play costs none and the round says that it is ranked before it starts.
  const isQuiet = isFirst && plan.ranked && shown.isOpen;
  // Apart from the day's, a save has one best for all blocks.
  const bestText = (): string =>
    level || day ? words.say('best', best!) : words.say('allTime', words.say('best', best!));
  return html`<div class="heading">
      <h2 part="title">${text(words.say('title'), 'fit')}</h2>
      <div class="chips">
        ${isFirst ? text(words.say('tagline')) : levelPicker(shown)}${show(best !== undefined, () => chip(bestText()))}
        ${show(!isQuiet, () => [rankMark(shown), attemptsLeft(shown)])}
      </div>
    </div>
    <div part="menu" class="menu">
      <div class="chips panel">${shown.view(Place.Progress)}</div>
      <slot name="standing"></slot>
      ${shown.view(Place.Choices)}
      <div class="chips">
        ${briefing(shown, true)}${shown.view(Place.Switches)}${leaveLink(shown)}
        ${show(level === plan.levelCount && level > 1 && best, () => goButton(shown, 'firstLevel', Step.NextLevel, 'home', 'quiet'))}
      </div>
      ${shown.view(Place.Menu)}
      <div class="row">
        ${goButton(shown, 'play', Step.Onward, 'ready', 'primary')}
        <slot name="hero-create"></slot>
      </div>
    </div>`;
}

/** Once there is more than one level to choose from, the level's name is a picker. */
function levelPicker(shown: Home): unknown {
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
