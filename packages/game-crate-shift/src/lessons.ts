// Words a lesson's next step: what it is for, and how to make it on the device in use.
import { type Gauges, keyName, type Kit } from 'og-core';
import { Gauge, LESSONS, type PRESSES } from '../generated/names.ts';
import type { Device } from './device.ts';
import type { Key } from './text/en.ts';

export type Press = (typeof PRESSES)[number];

const KEYS: Record<Press, [keyCode: string, arrow?: string]> = {
  up: ['KeyW', '↑'],
  down: ['KeyS', '↓'],
  left: ['KeyA', '←'],
  right: ['KeyD', '→'],
  jump: ['Space'],
  use: ['KeyE'],
};

export function purpose(gauges: Gauges, press: Press): Key {
  const lesson = LESSONS[gauges[Gauge.Lesson]!]!;
  if (press === 'jump') return 'jumpHint';
  if (lesson === 'push' || lesson === 'row' || press === 'use') return `${lesson}Hint`;
  if (gauges[Gauge.ToolWaits]) return 'noTool';
  return gauges[Gauge.CanClear] ? 'pushHint' : 'walkHint';
}

export function method(press: Press, device: Device, kit: Kit<Key>): string {
  const { words, controls } = kit;
  const [keyCode, arrow] = KEYS[press];
  const isButton = press === 'jump' || press === 'use';
  if (device === 'touch' || device === 'mouse')
    return isButton ? words.say(`${device}Button`, words.say(press)) : words.say(`${device}Arrow`);
  if (device === 'pad') return isButton ? words.say(`${press}Pad`) : words.say('press', arrow!);
  // The player may have given the arrow keys other jobs.
  return words.say('press', (controls.keyboard.names.arrows ?? arrow) || keyName(kit, keyCode));
}
