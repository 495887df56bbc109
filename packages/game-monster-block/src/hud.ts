// What is over the board in a round: the gauges and the three buttons.
import { clockGauge, comboGauge, type Control, goalGauge, type Read, type Words } from 'og-core';
import { Action, Gauge } from '../generated/names.ts';
import type { MessageKey } from './text/en.ts';

const enum Icon {
  Building = 'M3 21h18M6 21V3h12v18M10 8h4M10 13h4',
  Claw = 'M9 3Q3 9 3 17M16 3Q9 11 9 21M21 7q-5 6-5 14',
  Car = 'M2 17v-5l3-1 2-5h9l3 5 3 1v5zM5 11h14M7 17v2M17 17v2',
  Stomp = 'M12 2v13M7 10l5 5 5-5M5 21h14M2 15l2 2M22 15l-2 2',
}

export const BUTTONS: Control<MessageKey>[] = [
  { action: Action.Claw, keyCode: 'Space', picture: Icon.Claw, labels: ['claw'] },
  {
    action: Action.Grab,
    keyCode: 'KeyE',
    picture: Icon.Car,
    labels: ['grab', 'throw'],
    alternate: Gauge.Holding,
    isReady: (read) => read(Gauge.Holding) || read(Gauge.CarInReach),
  },
  {
    action: Action.Stomp,
    keyCode: 'KeyR',
    picture: Icon.Stomp,
    labels: ['stomp'],
    isReady: (read) => !read(Gauge.StompReadyInMs, 1000),
    cooldown: [Gauge.StompLeft, Gauge.StompReadyInMs],
  },
];

export function hud(read: Read, words: Words<MessageKey>): unknown {
  return [
    clockGauge(read, words),
    comboGauge(read, words, Gauge.Multiplier, Gauge.ComboLeft),
    goalGauge(read, words.say('buildings'), Icon.Building),
  ];
}
