// What is over the board in a match: the gauges, the two buttons, and the line that tells what is going on.
import {
  chip,
  clockGauge,
  type Control,
  type Feature,
  gauge,
  meter,
  METER_STEP,
  Place,
  type Read,
  scoreGauge,
  type Words,
} from 'og-core';
import { Action, Gauge } from '../generated/names.ts';
import { type Commentator, commentator, type Line } from './commentator.ts';
import { Role } from './gauges.ts';
import { peopleIn } from './people.ts';
import type { Key } from './text/en.ts';

const enum Icon {
  Toy = 'M12 9a6 6 0 1 0 .1 0M9 10L7 2M15 10l2-8',
  Leap = 'M12 17V3M6 9l6-6 6 6M5 21h14',
  Dash = 'M4 6l6 6-6 6M13 6l6 6-6 6',
}

/** About three matches, since a short first one may never make the player a hunter. */
const NEW_PLAYER_MS = 180_000;

export const BUTTONS: Control<Key>[] = [
  {
    action: Action.Leap,
    keyCode: 'Space',
    picture: Icon.Leap,
    labels: ['jump', 'leap', 'slam', 'skip'],
    alternate: Gauge.Role,
    isReady: (read) => read(read(Gauge.Role) === Role.Out ? Gauge.CanSkip : Gauge.IsIn),
  },
  {
    action: Action.Dash,
    keyCode: 'KeyE',
    picture: Icon.Dash,
    labels: ['dash'],
    isReady: (read) => read(Gauge.IsIn) && !read(Gauge.Role) && !read(Gauge.DashLeft, METER_STEP),
    cooldown: [Gauge.DashLeft],
  },
];

export function hud(read: Read, words: Words<Key>): unknown {
  return [
    clockGauge(read, words, meter(read(Gauge.HuntLeft, 1 / 80))),
    read(Gauge.People) === 1 ? scoreGauge(read, words) : '',
    gauge(words.say('toys'), `${read(Gauge.Left)}/${read(Gauge.Count)}`, Icon.Toy),
  ];
}

/** The commentator's line. Unless it is for everyone at the screen, it has the numbers of those that it is for. */
export const commentary: Feature<unknown, Key> = {
  join(kit) {
    const { words } = kit;
    let follow: Commentator;
    let line: Line | undefined;
    function say([key, ...seats]: Line): string {
      const numbers = seats.map((seat) => seat + 1).join(' ');
      if (!numbers || seats.length === kit.readout.gauges[Gauge.People]) return words.say(key);
      return key === 'picked' ? words.say('personPicked', numbers) : `${numbers}: ${words.say(key)}`;
    }
    return {
      planned() {
        // The save says nothing of how much a guest has played.
        const isNew = kit.host.save.progress.totalPlayMs < NEW_PLAYER_MS || peopleIn(kit) > 1;
        follow = commentator(isNew && !kit.watched);
        line = undefined;
      },
      frame(cues, gauges, ms) {
        const next = follow(cues, gauges, ms);
        if (`${next}` !== `${line}`) kit.element.requestUpdate();
        line = next;
      },
      views: { [Place.Remarks]: () => line && chip(say(line), line[0].endsWith('Hint') ? 'strong' : 'accent') },
    };
  },
};
