// One line of text under the HUD: why the last press did nothing, or else what a new player needs now.
import type { Gauges } from '../engine/readout.ts';
import { type Feature, Place } from '../kit.ts';
import { chip } from '../views/parts.ts';

const TOAST_MS = 1200;

/**
 * Each of `toasts` is a cue that brings a text. `hint` gives the line for this moment, if any, where `seen` is all the
 * round's cues so far. A player is given hints until they have played for `newPlayerMs`.
 */
export function coaching<Key extends string>(
  toasts: [cue: number, text: Key][],
  hint: (gauges: Gauges, seen: number) => Key | undefined,
  newPlayerMs: number,
): Feature<unknown, Key> {
  return {
    join({ host, words, element }) {
      let line: Key | undefined;
      let toastMs: number;
      let seen: number;
      let isNew: boolean;
      return {
        planned() {
          [line, toastMs, seen] = [undefined, 0, 0];
          isNew = host.save.progress.totalPlayMs < newPlayerMs;
        },
        frame(cues, gauges, ms) {
          const toast = toasts.find(([cue]) => cues & cue)?.[1];
          seen |= cues;
          toastMs = toast ? TOAST_MS : toastMs - ms;
          const next = toastMs > 0 ? (toast ?? line) : isNew ? hint(gauges, seen) : undefined;
          if (next !== line) element.requestUpdate();
          line = next;
        },
        views: { [Place.Toast]: () => line && chip(words.say(line), 'strong') },
      };
    },
  };
}
