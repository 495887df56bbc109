// Plays a part of a round that has ended again, behind its result, for the camera. The engine is left as the round ended.
import { CommonCue, CommonGauge, Shot } from '../../../generated/bridge.ts';
import type { Kit } from '../../kit.ts';
import { frameOf } from '../../page/window.ts';
import { RESULT_ARRIVES_MS } from '../../round/current.ts';

/** No longer than the world's clock takes in one frame. */
const SKIP_MS = 100;

export class Rerun {
  readonly #kit: Kit;
  readonly #untilMs: number;
  #hasEnded = false;

  constructor(kit: Kit, fromMs: number, untilMs: number) {
    this.#kit = kit;
    this.#untilMs = untilMs;
    kit.lease.wasm!.watch(kit.result!.replay);
    this.#skipTo(fromMs);
    this.#show(true);
  }

  /** The round's own end has been played. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Call for each frame. Says whether its part is over. */
  follow(cues: number, playedMs: number): boolean {
    this.#hasEnded ||= !!(cues & CommonCue.Ended);
    return this.#hasEnded || playedMs >= this.#untilMs;
  }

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
