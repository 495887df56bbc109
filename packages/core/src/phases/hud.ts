// The numbers on show in a round. They are read in every frame, and the view is rendered again only when one changes.
import { CommonGauge } from '../../generated/bridge.ts';
import type { Game, Gauges } from '../game.ts';

const TOAST_MS = 1200;
/** The step to watch a meter by. CSS smooths its moves. */
export const METER_STEP = 1 / 14;
/** The clock ticks aloud through this much of its end. */
export const HURRY_MS = 5000;

export class Hud {
  readonly shown: Record<number, number> = {};
  /** The key of a line of text, such as why the last press did nothing, or a hint. */
  toast?: never;
  #toastMs = 0;
  #cuesSeen = 0;
  readonly #hint: Game['hint'];
  readonly #watched: Game['watched'];
  readonly #toasts: Game['toasts'];

  constructor({ watched, toasts, hint }: Game, teaching: boolean) {
    this.#watched = [
      [CommonGauge.TimeLeftMs, 1000],
      [CommonGauge.Score, 1],
      [CommonGauge.Done, 1],
      [CommonGauge.Goal, 1],
      [CommonGauge.HasGhost, 1],
      [CommonGauge.Lead, 1],
      ...watched,
    ];
    this.#toasts = toasts;
    if (teaching) this.#hint = hint;
  }

  /** Says whether anything shown has changed. */
  watch(gauges: Gauges, cues: number, ms: number): boolean {
    const { shown, toast } = this;
    let changed = false;
    for (const [gauge, step] of this.#watched) {
      const value = Math.ceil(gauges[gauge]! / step) * step;
      changed ||= shown[gauge] !== value;
      shown[gauge] = value;
    }
    this.#cuesSeen |= cues;
    const fresh = this.#toasts?.find(([cue]) => cues & cue)?.[1];
    this.#toastMs = fresh ? TOAST_MS : this.#toastMs - ms;
    this.toast = this.#toastMs > 0 ? (fresh ?? toast) : this.#hint?.(gauges, this.#cuesSeen);
    return changed || this.toast !== toast;
  }
}
