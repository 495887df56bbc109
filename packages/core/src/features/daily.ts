// What a daily page adds to the screens: the last week, the streak, and the time to the next day.
import { html, type TemplateResult } from 'lit/html.js';
import { dailySeed, daysBefore, midnightOf, minutesToNextDay } from '../contract/days.ts';
import { type Feature, type Kit, Place } from '../kit.ts';
import { MEDAL_SIGNS } from '../round/phrases.ts';
import { bestOn, streakTo } from '../saves/bests.ts';
import { chip, show, text } from '../views/parts.ts';

export const daily: Feature = {
  join(kit) {
    const { host, words } = kit;
    const zone = (): string => host.get('daily') || 'UTC';
    /** A clock that disagrees with the host about the date can't say when that turns. */
    const countdown = (minutes = minutesToNextDay(zone())): unknown =>
      show(dailySeed(new Date(), zone()) === kit.date, () =>
        chip(words.say('nextDay', Math.floor(minutes / 60), minutes % 60)),
      );
    /** After a failed round, the day is still to be played. */
    const counted = (): unknown => kit.plan.day && kit.result!.outcome === 'complete';
    function streak(): string {
      const { dailyBests } = host.save.progress.extra;
      // A streak stands until a whole day has been missed.
      const days = streakTo(kit.date, dailyBests) || streakTo(daysBefore(kit.date, 1), dailyBests);
      return days ? `🔥 ${words.say('streak', days)}` : '';
    }
    return {
      views: {
        [Place.Progress]: () =>
          show((kit.plan.day || kit.plan.isOffDay) && host.save.progress.totalPlayMs, () => [
            week(kit),
            chip(streak()),
            show(minutesToNextDay(zone()) !== minutesToNextDay('local'), countdown),
          ]),
        [Place.Heading]: () =>
          kit.hasDayTurned && kit.plan.day !== kit.date
            ? chip(words.say('newDay'), 'accent')
            : show(counted(), countdown),
        [Place.FirstFacts]: () => counted() && streak(),
      },
    };
  },
};

function week({ plan, host, words }: Kit): TemplateResult {
  return html`<div part="week" class="week">
    ${[6, 5, 4, 3, 2, 1, 0].map((ago) => {
      const day = daysBefore(plan.today, ago);
      const best = bestOn(day, host.save.progress.extra.dailyBests);
      const sign = best ? MEDAL_SIGNS[best[1]!] || '✓' : '';
      return html`<div>${text(words.weekday(midnightOf(day)))}${text(sign, 'sign')}</div>`;
    })}
  </div>`;
}
