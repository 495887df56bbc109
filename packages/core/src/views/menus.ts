// The buttons and labels that several screens share. Each view names the data that it shows and the actions that it offers.
import type { TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import { type Kit, Place } from '../kit.ts';
import { Source, Step } from '../planning/plan.ts';
import type { CommonKey, GameKey } from '../text/en.ts';
import { button, chip, show } from './parts.ts';

export type WaysOn = Pick<Kit, 'words' | 'host' | 'gate' | 'go'>;
export type Briefing = Pick<Kit, 'words' | 'game' | 'plan' | 'dealt' | 'roundOf' | 'target' | 'view'>;

/** A button that leads to a round, or to the home screen. */
export function goButton(
  ways: WaysOn,
  key: CommonKey | GameKey,
  step: Step,
  phase: 'home' | 'ready',
  part?: string,
): TemplateResult {
  return button({
    content: ways.words.say(key),
    click: () => (key === 'firstLevel' ? pickLevel(ways, 1, () => ways.go(step, phase)) : ways.go(step, phase)),
    part,
    first: key === 'play' && step === Step.Onward,
    busy: phase === 'ready' && ways.gate.awaited === step,
  });
}

/** The way from a link's round to the page's own, where Home isn't that. */
export function leaveLink(ways: WaysOn & Pick<Kit, 'plan'>): unknown {
  const { challenge, isOffDay, source } = ways.plan;
  return show(challenge || (isOffDay && source === Source.Link), () =>
    goButton(ways, challenge ? 'leaveChallenge' : 'today', Step.LeaveChallenge, 'home', 'quiet'),
  );
}

/** Makes a level that the player has reached the one that is due. */
export function pickLevel({ host }: WaysOn, level: number, then: () => void): void {
  host.remember('replaying', host.save.progress.toReplay(level), then);
}

/** What a round asks: a level's goal, any score to beat and, unless `isBrief`, the game's notes. */
export function briefing(shown: Briefing, isBrief?: boolean): unknown {
  const { words, plan, dealt, game, target } = shown;
  const round = shown.roundOf(dealt!);
  const notes = isBrief ? [] : (game.notes?.(round, words) ?? []);
  if (target !== undefined) notes.push(words.say('target', target));
  return [
    show(plan.level, () => chip(game.goal?.(round, words) ?? words.say('quota', dealt![CommonGauge.Goal]!))),
    shown.view(Place.Briefing),
    notes.map((note) => chip(note, 'accent')),
  ];
}

/** Says what the round counts for. */
export function rankMark({ words, plan: { ranked, isOffDay } }: Pick<Kit, 'words' | 'plan'>): unknown {
  if (ranked) return chip(words.say('ranked'), 'strong');
  return show(isOffDay || ranked === false, () => chip(words.say(isOffDay ? 'offDay' : 'practice'), 'outlined'));
}

export function attemptsLeft({ words, host, plan }: Pick<Kit, 'words' | 'host' | 'plan'>): unknown {
  return show(!(plan.dailyRound && plan.level) && host.get('attempts'), () =>
    chip(words.say('attempts', host.get('attempts')!)),
  );
}
