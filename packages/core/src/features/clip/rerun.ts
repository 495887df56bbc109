// Plays a part of a round that has ended again, in place of its result, for the camera. The engine is left as the round ended.
import { CommonCue, CommonGauge, Shot } from '../../../generated/bridge.ts';
import type { Kit } from '../../kit.ts';
import { frameOf } from '../../page/window.ts';
import { RESULT_ARRIVES_MS } from '../../round/current.ts';

/** No longer than the world's clock takes in one frame. */
const SKIP_MS = 100;
const PROGRESS_STEP_MS = 500;

export class Rerun {
  readonly #kit: Kit;
  readonly #fromMs: number;
  readonly #untilMs: number;
  #hasEnded = false;

  constructor(kit: Kit, fromMs: number, untilMs: number) {
    this.#kit = kit;
    [this.#fromMs, this.#untilMs] = [fromMs, untilMs];
    kit.lease.wasm!.watch(kit.result!.replay);
    this.#skipTo(fromMs);
    kit.readout.update(kit.lease.wasm!.read());
    this.#show(true);
  }

  /** The round's own end has been played. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** From 0 to 1. For a view, which is then rendered again as it grows. */
  get progress(): number {
    const { readout, result } = this.#kit;
    const length = Math.min(this.#untilMs, result!.final[CommonGauge.PlayedMs]!) - this.#fromMs;
    return Math.min(1, (readout.read(CommonGauge.PlayedMs, PROGRESS_STEP_MS) - this.#fromMs) / length);
  }

  /** Call for each frame. Says whether its part is over, and then stops the world. */
  follow(cues: number, playedMs: number): boolean {
    this.#hasEnded ||= !!(cues & CommonCue.Ended);
    this.#kit.runsOn = !this.#hasEnded && playedMs < this.#untilMs;
    return !this.#kit.runsOn;
  }

  /** Brings the result back. */
  finish(): void {
    this.#skipTo(Infinity);
    this.#show(false);
  }

  #skipTo(ms: number): void {
    const { lease } = this.#kit;
    // An engine that traps is taken from the lease.
    while (!this.#hasEnded && (lease.wasm?.read()?.[CommonGauge.PlayedMs] ?? ms) < ms)
      this.#hasEnded = !!(lease.wasm!.advance(SKIP_MS, Shot.Play, true) & CommonCue.Ended);
  }

  /** The result makes way. Focus, if the game has it, goes to the one button that is left, and back. */
  #show(isOn: boolean): void {
    const kit = this.#kit;
    const [frame, hasFocus] = [frameOf(kit.element), kit.element.shadowRoot!.activeElement];
    kit.runsOn = isOn;
    if (hasFocus) frame?.focus({ preventScroll: true });
    frame?.toggleAttribute('data-rerun', isOn);
    if (!isOn) kit.controls.shield.coverMenus(RESULT_ARRIVES_MS);
    kit.projector.refresh();
    const next = (): HTMLElement | null | undefined => frame?.querySelector(isOn ? '.rerun button' : '.dialog');
    if (hasFocus) queueMicrotask(() => next()?.focus({ preventScroll: true }));
  }
}
