// The line under the HUD. A lesson always has its next step there. Elsewhere it teaches each mark once, and coaches a
// new player. Either gives way for a moment to why a press did nothing.
import { chip, type Feature, type Gauges, type Hooks, type Kit, Place, toNumber } from 'og-core';
import { Gauge, PRESSES } from '../generated/names.ts';
import { type Device, watchDevice } from './device.ts';
import { hint, MARKS, TOASTS } from './hints.ts';
import { method, type Press, purpose } from './lessons.ts';
import type { Key } from './text/en.ts';
import type { Round } from './types.ts';

const TOAST_MS = 1200;
const MARK_MS = 3500;
/** A tool of each kind takes a few rounds to come by. */
const NEW_PLAYER_MS = 300_000;

export const guide: Feature<Round, Key> = { join };

function join(kit: Kit<Key>): Hooks<Round> {
  const { host, words, element } = kit;
  const deviceInUse = watchDevice(kit);
  let device: Device;
  let line: Key | undefined;
  let press: Press | undefined;
  /** How much longer the line stays, whatever else there is to say. */
  let heldMs: number;
  /** The round's cues so far, and a bit for each of `MARKS` that has been taught. */
  let seen: number;
  let taught: number;

  const savedMarks = (): number => toNumber(host.save.progress.extra.taught) ?? 0;

  function nextLine(gauges: Gauges): Key | undefined {
    if (gauges[Gauge.Lesson]! >= 0) return press && purpose(gauges, press);
    const mark = MARKS.findIndex(([, isShown], at) => !(taught & (1 << at)) && isShown(gauges));
    if (mark < 0 || kit.phase !== 'playing' || gauges[Gauge.Threatened])
      return host.save.progress.totalPlayMs < NEW_PLAYER_MS ? hint(gauges, seen) : undefined;
    taught |= 1 << mark;
    heldMs = MARK_MS;
    return MARKS[mark]![0];
  }

  // The styles pick out the button that a lesson asks for.
  element.addController({
    hostUpdated() {
      const frame = element.shadowRoot!.querySelector('.frame');
      if (press) frame?.setAttribute('data-next', press);
      else frame?.removeAttribute('data-next');
    },
  });

  return {
    planned() {
      [line, press, heldMs, seen, taught] = [undefined, undefined, 0, 0, savedMarks()];
    },
    steer() {
      if (device !== (device = deviceInUse())) element.requestUpdate();
      return false;
    },
    frame(cues, gauges, ms) {
      const before = `${[line, press]}`;
      const toast = TOASTS.find(([cue]) => cues & cue)?.[1];
      seen |= cues;
      // There is no advice for the moment that a pushed crate slides.
      press = PRESSES[gauges[Gauge.Advice]!] ?? press;
      heldMs = toast ? TOAST_MS : heldMs - ms;
      // A mark's line gives way to a warning.
      if (heldMs > TOAST_MS && gauges[Gauge.Threatened]) heldMs = 0;
      line = toast ?? (heldMs > 0 ? line : nextLine(gauges));
      if (`${[line, press]}` !== before) element.requestUpdate();
    },
    ended() {
      if (taught !== savedMarks()) host.save.progress.remember('taught', taught);
    },
    views: {
      [Place.Toast]: () => [
        line && chip(words.say(line), 'strong line'),
        press && device && chip(method(press, device, kit), 'accent'),
      ],
    },
  };
}
