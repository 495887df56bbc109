// Sets a match up with the host's rules and turns, for one to four people at the screen.
import { chip, type Feature, type Kit, numeric, picker, Place } from 'og-core';
import { Gauge } from '../generated/names.ts';
import { ordersFor, rulesInput, settingOrder } from './rules.ts';
import { type LanedWasm, sendSeats } from './seats.ts';
import type { Key } from './text/en.ts';

const COUNTS = [1, 2, 3, 4];

/** By element, the order of a `nextTurn` that its match has yet to be given. */
export const fixedTurns = new WeakMap<object, number>();

/** So that one person's progress and attempts are their own. Online, each has a screen. */
function isPlayedAlone({ host, plan }: Kit): boolean {
  return plan.level > 0 || host.get('attempts') !== undefined || !!host.get('online');
}

export function peopleIn(kit: Kit): number {
  return isPlayedAlone(kit) ? 1 : (kit.host.get('people') as number);
}

export const people: Feature<unknown, Key> = {
  inputs: {
    rules: rulesInput,
    people: { ...numeric('1, 2, 3 or 4', (count) => COUNTS.find((each) => each === count)), initial: 1 },
  },
  join(kit) {
    const { host, words, element } = kit;
    const peoplePicker = (): unknown =>
      picker({
        part: 'people',
        label: words.say('people', peopleIn(kit)),
        options: COUNTS.map((count) => [`${count}`, words.say('people', count)]),
        value: `${peopleIn(kit)}`,
        pick: (count) => host.set('people', count),
      });
    return {
      loaded(wasm) {
        for (const order of [...ordersFor(host.get('rules')), settingOrder(0, peopleIn(kit))])
          (wasm as LanedWasm).order(order);
      },
      steer(wasm) {
        if (fixedTurns.has(element)) (wasm as LanedWasm).order(fixedTurns.get(element)!);
        fixedTurns.delete(element);
        sendSeats(wasm as LanedWasm, kit.controls, kit.dealt![Gauge.People]!);
        return true;
      },
      views: {
        [Place.Menu]: () =>
          isPlayedAlone(kit) ? '' : [peoplePicker(), peopleIn(kit) > 1 ? chip(words.say('seats')) : ''],
      },
    };
  },
};
