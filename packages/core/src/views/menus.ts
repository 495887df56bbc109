// The buttons and labels that several screens share. Each view names the data that it shows and the actions that it offers.
import type { TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import type { Binding } from '../devices/client.ts';
import { type Kit, Place } from '../kit.ts';
import { Step } from '../planning/plan.ts';
import type { CommonKey, GameKey } from '../text/en.ts';
import type { Words } from '../text/words.ts';
import { button, chip, show, type View } from './parts.ts';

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
    first: key === 'play',
    busy: phase === 'ready' && ways.gate.awaited === step,
  });
}

/** Makes a level that the player has reached the one that is due. */
export function pickLevel({ host }: WaysOn, level: number, then: () => void): void {
  host.remember('replaying', host.save.progress.toReplay(level), then);
}

/** What a round asks: a level's goal, the game's notes and any score to beat. */
export function briefing(shown: Briefing): unknown {
  const { words, plan, dealt, game, target } = shown;
  const round = shown.roundOf(dealt!);
  const notes = game.notes?.(round, words) ?? [];
  if (target !== undefined) notes.push(words.say('target', target));
  return [
    show(plan.level, () => chip(game.goal?.(round, words) ?? words.say('quota', dealt![CommonGauge.Goal]!))),
    shown.view(Place.Briefing),
    notes.map((note) => chip(note, 'accent')),
  ];
}

export function rankMark({ words, plan: { ranked } }: Pick<Kit, 'words' | 'plan'>): View {
  return show(ranked !== undefined, () => chip(words.say(ranked ? 'ranked' : 'practice'), ranked ? 'strong' : ''));
}

export function attemptsLeft({ words, host }: Pick<Kit, 'words' | 'host'>): View {
  return show(host.get('attempts'), () => chip(words.say('attempts', host.get('attempts')!)));
}

export function keyName({ keyCode }: Binding, words: Words): string {
  return keyCode === 'Space' ? words.say('space') : keyCode.replace(/^Key|Left$/, '');
}
