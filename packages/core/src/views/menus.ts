// The buttons and labels that several screens share.
import type { TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import type { Binding } from '../devices/controls.ts';
import { Step } from '../phases/lineup.ts';
import type { Session } from '../phases/session.ts';
import type { Table } from '../phases/table.ts';
import type { CommonKey, GameKey } from '../text/en.ts';
import type { Words } from '../text/words.ts';
import { button, chip } from './parts.ts';

/** A button that leads to a round, or to the home screen. */
export function goButton(
  session: Session,
  key: CommonKey | GameKey,
  step: Step,
  phase: 'home' | 'ready',
  part?: string,
): TemplateResult {
  return button({
    content: session.table.words.say(key),
    click: () => session.go(step, phase),
    part,
    first: key === 'play',
  });
}

export function firstLevelButton(session: Session, phase: 'home' | 'ready', part?: string): TemplateResult {
  const { words, lineup } = session.table;
  return button({
    content: words.say('firstLevel'),
    click: () => lineup.pickLevel(1, () => session.go(Step.Onward, phase)),
    part,
  });
}

/** What a round asks: a level's goal, the game's notes and any score to beat. */
export function briefing({ words, lineup, dealt, game }: Table): TemplateResult[] {
  const notes = game.notes?.(game.readRound(dealt!, lineup.level), words) ?? [];
  if (lineup.target !== undefined) notes.push(words.say('target', lineup.target));
  const goal = lineup.recordKey ? [chip(words.say('quota', dealt![CommonGauge.Goal]!))] : [];
  return [...goal, ...notes.map((note) => chip(note, 'accent'))];
}

export function keyName({ keyCode }: Binding, words: Words): string {
  return keyCode === 'Space' ? words.say('space') : keyCode.replace(/^Key|Left$/, '');
}
