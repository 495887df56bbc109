// The buttons and labels that several screens share.
import type { TemplateResult } from 'lit/html.js';
import { CommonGauge } from '../../generated/bridge.ts';
import type { Binding } from '../devices/client.ts';
import { Step } from '../phases/lineup.ts';
import type { Session } from '../phases/session.ts';
import type { Table } from '../phases/table.ts';
import type { CommonKey, GameKey } from '../text/en.ts';
import type { Words } from '../text/words.ts';
import { MEDAL_SIGNS } from '../text/phrases.ts';
import { button, chip, Icon, icon, show, text, type View } from './parts.ts';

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
    busy: phase === 'ready' && session.gate.awaited === step,
  });
}

export function firstLevelButton(session: Session, phase: 'home' | 'ready', part?: string): TemplateResult {
  const { words, lineup } = session.table;
  return button({
    content: words.say('firstLevel'),
    click: () => lineup.pickLevel(1, () => session.go(Step.NextLevel, phase)),
    part,
    busy: phase === 'ready' && session.gate.awaited === Step.NextLevel,
  });
}

/** What a round asks: a level's goal, the medals, the game's notes and any score to beat. */
export function briefing(table: Table): TemplateResult[] {
  const { words, lineup, dealt, game, medals } = table;
  const round = table.roundOf(dealt!);
  const notes = game.notes?.(round, words) ?? [];
  if (lineup.target !== undefined) notes.push(words.say('target', lineup.target));
  const goal = lineup.recordKey
    ? [chip(game.goal?.(round, words) ?? words.say('quota', dealt![CommonGauge.Goal]!))]
    : [];
  if (medals)
    goal.push(chip(medals.map((score, at) => `${MEDAL_SIGNS[at + 1]}\u00a0${words.number(score)}`).join(' ')));
  return [...goal, ...notes.map((note) => chip(note, 'accent'))];
}

export function rankMark({ words, lineup: { ranked } }: Table): View {
  return show(ranked !== undefined, () => chip(words.say(ranked ? 'ranked' : 'practice'), ranked ? 'strong' : ''));
}

/** The medal to go for, or the last once it is won. */
export function nextMedal(table: Table, score: number): View {
  const won = table.medalFor(score);
  const next = table.medals?.[won];
  return next
    ? chip(table.words.say('nextMedal', MEDAL_SIGNS[won + 1]!, next))
    : show(won, () => chip(MEDAL_SIGNS[won]!, 'accent'));
}

export function attemptsLeft({ words, link }: Table): View {
  return show(link.get('attempts'), () => chip(words.say('attempts', link.get('attempts')!)));
}

export function ghostSwitch({ words, link, lineup }: Table): View {
  const on = link.get('ghosts') === 'on';
  return show(lineup.ghosts.available, () =>
    button({
      content: [icon(Icon.Ghost), text(words.say('ghost'))],
      click: () => link.choose('ghosts', on ? 'off' : 'on'),
      part: 'ghosts',
      pressed: on,
    }),
  );
}

export function keyName({ keyCode }: Binding, words: Words): string {
  return keyCode === 'Space' ? words.say('space') : keyCode.replace(/^Key|Left$/, '');
}
