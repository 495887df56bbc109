// The numbers on show in a round. They are read in every frame, and the view is rendered again only when one changes.
import { Cue, type Wasm } from './engine.ts';
import { Gauge } from './reading.ts';
import type { MessageKey } from './text/en.ts';

const TOAST_MS = 1200;
/** A meter moves in this many steps, and CSS smooths them. */
const METER_STEPS = 14;

export class Hud {
  seconds = 0;
  score = 0;
  destroyed = 0;
  multiplier = 1;
  comboLeft = 0;
  stompSeconds = 0;
  stompLeft = 0;
  holding = 0;
  carInReach = 0;
  /** Why the last press did nothing. */
  toast?: MessageKey;
  #toastMs = 0;
  #changed = false;

  /** Says whether anything shown has changed. */
  read({ gauge }: Wasm, cues: number, ms: number): boolean {
    this.#changed = false;
    this.seconds = this.#note(this.seconds, Math.ceil(gauge(Gauge.TimeLeftMs) / 1000));
    this.score = this.#note(this.score, gauge(Gauge.Score));
    this.destroyed = this.#note(this.destroyed, gauge(Gauge.Destroyed));
    this.multiplier = this.#note(this.multiplier, gauge(Gauge.Multiplier));
    this.comboLeft = this.#note(this.comboLeft, meter(gauge(Gauge.ComboLeft)));
    this.stompSeconds = this.#note(this.stompSeconds, Math.ceil(gauge(Gauge.StompReadyInMs) / 1000));
    this.stompLeft = this.#note(this.stompLeft, meter(gauge(Gauge.StompLeft)));
    this.holding = this.#note(this.holding, gauge(Gauge.Holding));
    this.carInReach = this.#note(this.carInReach, gauge(Gauge.CarInReach));

    const refusal = cues & Cue.NoCar ? 'noCar' : cues & Cue.StompCooling ? 'cooling' : undefined;
    this.#toastMs = refusal ? TOAST_MS : this.#toastMs - ms;
    this.toast = this.#note(this.toast, this.#toastMs > 0 ? (refusal ?? this.toast) : undefined);
    return this.#changed;
  }

  #note<Value>(old: Value, value: Value): Value {
    this.#changed ||= old !== value;
    return value;
  }
}

function meter(share: number): number {
  return Math.ceil(share * METER_STEPS) / METER_STEPS;
}
