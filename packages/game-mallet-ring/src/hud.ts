// What is over the board in a match: the gauges, the two buttons, and the lines that tell what is going on.
import {
  chip,
  clockGauge,
  type Control,
  type Feature,
  gauge,
  type Gauges,
  meter,
  METER_STEP,
  Place,
  type Read,
  scoreGauge,
  type Words,
} from 'og-core';
import { Action, Cue, Gauge } from '../generated/names.ts';
import { effectsOf } from './reading.ts';
import type { Key } from './text/en.ts';

const enum Icon {
  Toy = 'M12 9a6 6 0 1 0 .1 0M9 10L7 2M15 10l2-8',
  Leap = 'M12 17V3M6 9l6-6 6 6M5 21h14',
  Dash = 'M4 6l6 6-6 6M13 6l6 6-6 6',
}

/** What `Gauge.Role` and `Gauge.Stage` read. */
const enum Role {
  Runner,
  Hunter,
  InTheAir,
  Out,
}
const enum Stage {
  Wheel,
  Hunt,
}

export const BUTTONS: Control<Key>[] = [
  {
    action: Action.Leap,
    keyCode: 'Space',
    picture: Icon.Leap,
    labels: ['jump', 'leap', 'slam', 'skip'],
    alternate: Gauge.Role,
    isReady: (read) => read(Gauge.Role) !== Role.Out || !!read(Gauge.CanSkip),
  },
  {
    action: Action.Dash,
    keyCode: 'KeyE',
    picture: Icon.Dash,
    labels: ['dash'],
    isReady: (read) => !read(Gauge.Role) && !read(Gauge.DashLeft, METER_STEP),
    cooldown: [Gauge.DashLeft],
  },
];

export function hud(read: Read, words: Words<Key>): unknown {
  return [
    clockGauge(read, words, meter(read(Gauge.HuntLeft, 1 / 80))),
    read(Gauge.Seat) < 0 ? '' : scoreGauge(read, words),
    gauge(words.say('toys'), `${read(Gauge.Left)}/${read(Gauge.Count)}`, Icon.Toy),
  ];
}

export const remarks: Feature<unknown, Key> = {
  join: (kit) => ({
    views: { [Place.Remarks]: () => linesOf(kit.readout.read, kit.words).map((line) => chip(line, 'accent')) },
  }),
};

/** An effect is explained while the wheel spins, and from then on only named, so that it hides nothing. */
function linesOf(read: Read, words: Words<Key>): string[] {
  const [isWheel, role] = [read(Gauge.Stage) === Stage.Wheel, read(Gauge.Role)];
  const keys: (Key | false)[] = [
    !!read(Gauge.Chaos) && 'chaos',
    ...effectsOf(read(Gauge.Effects)).map((effect) => (effect === 'ghost' ? 'ghosts' : effect)),
    role === Role.Out ? 'out' : isWheel && role === Role.Hunter && 'picked',
  ];
  return keys.flatMap((key) => (key ? words.say(key).split(isWheel ? '\n' : /[:：]/, 1) : []));
}

export function hint(gauges: Gauges, seen: number): Key | undefined {
  if (gauges[Gauge.Stage] !== Stage.Hunt) return;
  const role = gauges[Gauge.Role];
  if (role === Role.Runner) return seen & Cue.Dashed ? undefined : 'dashHint';
  if (role !== Role.Out && !(seen & Cue.Scored)) return role === Role.Hunter ? 'leapHint' : 'slamHint';
}
