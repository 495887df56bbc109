// What a daily page adds to the screens: the last week at home, and the time to the next day on the result.
import { html, type TemplateResult } from 'lit/html.js';
import { daysBefore, minutesToNextDay } from '../contract/days.ts';
import { type Feature, type Kit, Place } from '../kit.ts';
import { dayName, MEDAL_SIGNS } from '../round/phrases.ts';
import { keyOf, streakTo } from '../saves/bests.ts';
import { chip, text } from '../views/parts.ts';

export const daily: Feature = {
  join: (kit) => ({
    views: {
      [Place.Menu]: () => kit.plan.day && week(kit),
      [Place.Figures]: () => kit.plan.day && countdown(kit),
    },
  }),
};

function week({ plan, host, words, edition }: Kit): TemplateResult {
  const { dailyBests } = host.save.progress.extra;
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => daysBefore(plan.today, ago));
  // A streak stands until a whole day has been missed.
  const streak = streakTo(days[6]!, edition, dailyBests) || streakTo(days[5]!, edition, dailyBests);
  return html`<div part="week" class="week">
    ${days.map((day) => {
      const best = dailyBests?.[keyOf(edition, day)];
      const sign = best ? MEDAL_SIGNS[best[1]!] || '✓' : day % 100;
      return html`<span class=${best ? 'played' : ''}>${text(dayName(words, day), 'unseen')}${text(sign)}</span>`;
    })}
    ${streak ? chip(words.say('streak', streak), 'accent') : ''}
  </div>`;
}

function countdown({ words, host, plan, date }: Kit): TemplateResult {
  const minutes = minutesToNextDay(host.get('daily') || 'UTC');
  return plan.today === date
    ? chip(words.say('nextDay', Math.floor(minutes / 60), minutes % 60))
    : chip(words.say('newDay'), 'accent');
}
