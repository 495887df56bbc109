// What is over the board in a round: the gauges and the two buttons.
import {
  clockGauge,
  comboGauge,
  CommonGauge,
  type Control,
  gauge,
  meter,
  type Feature,
  type Read,
  type Words,
} from 'og-core';
import { Action, Gauge } from '../generated/names.ts';
import type { Key } from './text/en.ts';

const enum Icon {
  Heart = 'M12 20l-8-8a5 5 0 0 1 8-6a5 5 0 0 1 8 6z',
  Depot = 'M3 21V9l9-6 9 6v12zM9 21v-7h6v7',
  Row = 'M2 9h20v7H2zM9 9v7M15 9v7',
  Crate = 'M4 4h16v16H4zM4 4l16 16',
  Jump = 'M12 17V4M6 10l6-6 6 6M6 21h12',
  Hand = 'M8 13V6M12 11V3M16 11V5M20 8v7a7 7 0 0 1-13 3l-3-5',
  Magnet = 'M34 4v9a8 8 0 0 0 16 0V4h-5v9a3 3 0 0 1-6 0V4z',
  Dynamite = 'M62 17l10-10 5 5-10 10zM75 9q1-7 7-5',
  Feather = 'M93 21l11-11M97 17q-3-14 14-14q0 17-14 14',
}

/** A disc, a square, a diamond and a cross, as the crates have them. */
const SYMBOLS = ['M12 5a7 7 0 1 0 .1 0', 'M5 5h14v14H5z', 'M12 3l9 9-9 9-9-9z', 'M12 4v16M4 12h16'];
/** The depot is nearly full from here, where its beacons begin to flash. */
export const ALARM = 0.8;
/** The clock takes the score's place in a level, and for this much of a random round's end. */
const LAST_MS = 30_000;

/** The tools lie to the right of the hand, by `Gauge.Held`, and the styles slide one into view. */
export const BUTTONS: Control<Key>[] = [
  { action: Action.Jump, keyCode: 'Space', picture: Icon.Jump, labels: ['jump'] },
  {
    action: Action.Use,
    keyCode: 'KeyE',
    picture: Icon.Hand + Icon.Magnet + Icon.Dynamite + Icon.Feather,
    labels: ['use'],
    isReady: (read) => read(Gauge.CanUse),
  },
];

/** A phone has room for three gauges, so in a level the depot's load is a bar under the goal. */
export function hud(read: Read, words: Words<Key>): unknown {
  const [load, lives, level] = [read(Gauge.Load, 0.01), read(Gauge.Lives), read(CommonGauge.Level)];
  const [name, value, picture]: [Key, string, string] = level
    ? [
        read(Gauge.GoalIsRows) ? 'rows' : 'crates',
        `${read(CommonGauge.Done)}/${read(CommonGauge.Goal)}`,
        read(Gauge.GoalIsRows) ? Icon.Row : (SYMBOLS[read(Gauge.GoalColour)] ?? Icon.Crate),
      ]
    : ['load', `${Math.round(load * 100)}%`, Icon.Depot];
  return [
    // The combo's classes make it pop at each change.
    gauge(words.say('lives'), lives, Icon.Heart, `lives x${lives + 2}`),
    !level && read(CommonGauge.TimeLeftMs, 1000) > LAST_MS
      ? comboGauge(read, words, Gauge.Multiplier, Gauge.ComboLeft)
      : clockGauge(read, words),
    gauge(words.say(name), value, picture, load < ALARM ? '' : 'hurry', meter(load)),
  ];
}

/** Tells the styles which tool is in hand. */
export const toolPicture: Feature = {
  join(kit) {
    kit.element.addController({
      hostUpdated: () =>
        kit.element
          .shadowRoot!.querySelector<HTMLElement>('.use')
          ?.style.setProperty('--_held', `${kit.readout.read(Gauge.Held)}`),
    });
    return {};
  },
};
