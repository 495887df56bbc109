// Sets a match up with the host's rules and turns, for one to four people at the screen.
import { chip, type Feature, frameOf, type Hooks, type Kit, numeric, picker, Place } from 'og-core';
import { seatPads } from './pads.ts';
import styles from './people.css';
import { ordersFor, rulesInput, settingOrder } from './rules.ts';
import { hasSecondKey, keysOf, type LanedWasm, sendSeats } from './seats.ts';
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
  styles,
  join,
};

function join(kit: Kit<Key>): Hooks {
  const { host, words, element, controls } = kit;
  const padSeats = new Map<number, number>();
  /** How many were asked for when the match was dealt, and how many of them have a device. */
  let [wanted, seated] = [1, 1];
  /** A phone has no keys for a second person, until one is pressed. */
  let hasKeyboard = false;
  let fixedTurn: number | undefined;

  /** Until the match starts, bots take the seats that have no device, and give them back as devices come. */
  function fillSeats(wasm: LanedWasm, pads: number): void {
    hasKeyboard ||= hasSecondKey(controls);
    const count = Math.min(wanted, 1 + +hasKeyboard + pads);
    padSeats.clear();
    if (count === seated) return;
    wasm.order(settingOrder(0, (seated = count)));
    // A setting deals the match afresh.
    if (fixedTurn) wasm.order(fixedTurn);
  }

  /** What one person plays with. The kit has a line for the first one's thumbs. */
  function deviceOf(seat: number): string | undefined {
    if ([...padSeats.values()].includes(seat)) return words.say('hasPad', seat + 1);
    if (seat > +hasKeyboard) return words.say(seat < seated ? 'needsPad' : 'botPlays', seat + 1);
    if (hasKeyboard) return words.say('hasKeys', seat + 1, ...keysOf(kit, seat));
  }

  return {
    planned() {
      [wanted, fixedTurn] = [peopleIn(kit), undefined];
      hasKeyboard ||= !matchMedia('(pointer:coarse)').matches;
    },
    entered: () => frameOf(element)?.toggleAttribute('data-several', wanted > 1),
    loaded(wasm) {
      for (const order of [...ordersFor(host.get('rules')), settingOrder(0, (seated = wanted))])
        (wasm as LanedWasm).order(order);
    },
    steer(engine) {
      const [wasm, padsBefore] = [engine as LanedWasm, padSeats.size];
      const pads = controls.gamepad.pads().map(({ index }) => index);
      if (kit.phase === 'ready') fillSeats(wasm, pads.length);
      // Someone has lost their pad. The rest of this frame must be played first.
      else if (seated > 1 && pads.length < padsBefore) queueMicrotask(() => kit.pause());
      if (pads.length !== padsBefore) element.requestUpdate();
      seatPads(padSeats, pads, seated);
      if (fixedTurns.has(element)) wasm.order((fixedTurn = fixedTurns.get(element)!));
      fixedTurns.delete(element);
      sendSeats(wasm, controls, seated, padSeats);
      return true;
    },
    views: {
      [Place.Choices]: () => (isPlayedAlone(kit) ? '' : peoplePicker(kit)),
      [Place.Briefing]: () =>
        wanted > 1 && kit.phase !== 'home' ? COUNTS.slice(0, wanted).map((_, seat) => chip(deviceOf(seat))) : '',
    },
  };
}

function peoplePicker(kit: Kit<Key>): unknown {
  const { words, host } = kit;
  return picker({
    part: 'people',
    label: words.say('people', peopleIn(kit)),
    options: COUNTS.map((count) => [`${count}`, words.say('people', count)]),
    value: `${peopleIn(kit)}`,
    pick: (count) => host.set('people', count),
  });
}
