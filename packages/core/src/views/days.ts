// What a daily page adds: the last week on the home screen, and the time to the next day on the result.
import { html, type TemplateResult } from 'lit/html.js';
import { daysBefore, minutesToNextDay } from '../contract/days.ts';
import type { Table } from '../phases/table.ts';
import { keyOf, streakTo } from '../saves/bests.ts';
import { dayName, MEDAL_SIGNS } from '../text/phrases.ts';
import { chip, text } from './parts.ts';

export function week(table: Table): TemplateResult {
  const { lineup, link, words, edition } = table;
  const { dailyBests } = link.save.progress.extra;
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => daysBefore(lineup.today, ago));
  // A streak stands until a whole day has been missed.
  const streak = streakTo(days[6]!, edition, dailyBests) || streakTo(days[5]!, edition, dailyBests);
  return html`<div part="week" class="week">
    ${days.map((day) => {
      const best = dailyBests?.[keyOf(edition, day)];
      const sign = best ? MEDAL_SIGNS[best[1]!] || '✓' : day % 100;
      return html`<span class=${best ? 'played' : ''}>${text(dayName(table, day), 'unseen')}${text(sign)}</span>`;
    })}
    ${streak ? chip(words.say('streak', streak), 'accent') : ''}
  </div>`;
}

export function countdown({ words, link, lineup }: Table): TemplateResult {
  const minutes = minutesToNextDay(link.get('daily') as string);
  return lineup.today === lineup.date
    ? chip(words.say('nextDay', Math.floor(minutes / 60), minutes % 60))
    : chip(words.say('newDay'), 'accent');
}
