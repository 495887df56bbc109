// What is over the board in a match: the gauges, the two buttons, and the lines that tell what is going on.
import { clockGauge, type Control, gauge, type Gauges, meter, METER_STEP, scoreGauge, type Words } from 'og-core';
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

export const WATCHED: [Gauge, number][] = [
  [Gauge.DashLeft, METER_STEP],
  [Gauge.HuntLeft, 1 / 80],
  ...[Gauge.Stage, Gauge.Effects, Gauge.Chaos, Gauge.Count, Gauge.Left, Gauge.CanSkip, Gauge.Role, Gauge.Seat].map(
    (gauge): [Gauge, number] => [gauge, 1],
  ),
];

export const BUTTONS: Control<Key>[] = [
  {
    action: Action.Leap,
    keyCode: 'Space',
    picture: Icon.Leap,
    labels: ['jump', 'leap', 'slam', 'skip'],
    alternate: Gauge.Role,
    isReady: (shown) => shown[Gauge.Role] !== Role.Out || !!shown[Gauge.CanSkip],
  },
  {
    action: Action.Dash,
    keyCode: 'KeyE',
    picture: Icon.Dash,
    labels: ['dash'],
    isReady: (shown) => !shown[Gauge.Role] && !shown[Gauge.DashLeft],
    cooldown: [Gauge.DashLeft],
  },
];

export function hud(shown: Gauges, words: Words<Key>): unknown {
  return [
    clockGauge(shown, words, meter(shown[Gauge.HuntLeft]!)),
    shown[Gauge.Seat]! < 0 ? '' : scoreGauge(shown, words),
    gauge(words.say('toys'), `${shown[Gauge.Left]}/${shown[Gauge.Count]}`, Icon.Toy),
  ];
}

/** An effect is explained while the wheel spins, and from then on only named, so that it hides nothing. */
export function remarks(shown: Gauges, words: Words<Key>): string[] {
  const [isWheel, role] = [shown[Gauge.Stage] === Stage.Wheel, shown[Gauge.Role]];
  const keys: (Key | false)[] = [
    !!shown[Gauge.Chaos] && 'chaos',
    ...effectsOf(shown).map((effect) => (effect === 'ghost' ? 'ghosts' : effect)),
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
