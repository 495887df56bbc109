// The game's phases, and what moves it from one to the next. It owns the other parts, and the views read it.
import type { LitElement, ReactiveController } from 'lit';
import { type ErrorCode, HostLink, Speaker } from 'og-core';
import { Controls } from './controls.ts';
import { Cue, startEngine, type Wasm } from './engine.ts';
import { Hud } from './hud.ts';
import { INPUTS, type Link, type Values } from './inputs.ts';
import { Lineup, Step } from './lineup.ts';
import { Projector } from './projector.ts';
import type { Picture } from './picture.ts';
import { Gauge, readRound } from './reading.ts';
import { describe, Referee, type Result, track } from './referee.ts';
import { Sharing } from './sharing.ts';
import { playCues, SOUNDS } from './sounds.ts';
import { Words } from './text/words.ts';
import type { Phase, Round } from './types.ts';

/** The clock ticks aloud through this many last seconds. */
export const HURRY_SECONDS = 5;

export class Session implements ReactiveController {
  phase: Phase = 'loading';
  wasm?: Wasm;
  /** The round as it was dealt. Its block, quota and twists hold throughout. */
  dealt?: Round;
  result?: Result;
  error?: ErrorCode;
  hud = new Hud();
  sharing = new Sharing(this);

  readonly host: LitElement;
  readonly link: Link;
  readonly lineup: Lineup;
  readonly words: Words;
  readonly projector: Projector;
  readonly picture: Picture;
  readonly controls = new Controls();
  readonly speaker = new Speaker();

  /** There is one from a round's first input to its end. */
  #referee?: Referee;
  #starting?: Promise<Wasm>;
  /** Counts connections and removals, so that a start can tell that it has been overtaken. */
  #mounts = 0;

  constructor(host: LitElement) {
    this.host = host;
    this.link = new HostLink(host, {
      gameId: 'game-monster-block',
      inputs: INPUTS,
      settings: ['muted', 'locale', 'monster'],
      changed: (name, newPlayer) => this.#inputChanged(name, newPlayer),
    });
    this.lineup = new Lineup(this.link);
    this.words = new Words(host, this.link);
    this.projector = new Projector(this);
    this.picture = this.projector.picture;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.phase === 'error') this.phase = 'loading';
    this.host.requestUpdate();
    void this.#start(++this.#mounts);
  }

  hostDisconnected(): void {
    this.#mounts++;
    this.sharing.stop();
  }

  get inRound(): boolean {
    return this.phase === 'ready' || this.phase === 'playing';
  }

  get round(): Round | null {
    return this.dealt ? readRound(this.wasm!, this.lineup.level) : null;
  }

  /** Resolves once there is an engine, whether or not the element is in a page. */
  engine(): Promise<Wasm> {
    return (this.#starting ??= startEngine((error) => this.#fail('crashed', error)));
  }

  async #start(mount: number): Promise<void> {
    queueMicrotask(() => mount === this.#mounts && this.projector.prepare());
    // The timer makes even an instant failure wait for a listener that is added just after the tag.
    const [engine] = await Promise.allSettled([this.engine(), new Promise((resolve) => setTimeout(resolve))]);
    if (mount !== this.#mounts) return;
    if (engine.status === 'rejected') return this.#fail('no-wasm', engine.reason);
    // The driver compiles shaders for a prepared context while the home screen is laid out.
    this.picture.attach(engine.value);
    if (this.phase === 'error') return;
    if (!this.dealt && !this.picture.acquire()) return this.#fail('no-webgl', 'WebGL2 is not available');
    this.wasm = engine.value;
    if (this.phase === 'loading') this.#deal(Step.Onward, 'home');
    this.projector.start();
    this.link.open();
    if (!this.dealt || mount !== this.#mounts) return;
    this.link.emit('og-ready', {});
    track(this.link, 'view', { mode: this.lineup.mode });
  }

  #fail(code: ErrorCode, cause: unknown): void {
    this.error = code;
    this.#enter('error');
    this.wasm = this.dealt = this.#starting = this.#referee = undefined;
    this.sharing.stop();
    this.projector.rest();
    this.link.open();
    this.link.report(code, `${cause}`);
  }

  #enter(phase: Phase): void {
    if (this.phase === 'error') return;
    this.phase = phase;
    if (!this.inRound) this.controls.releaseAll();
    this.#referee?.stopwatch.setPaused(phase === 'paused');
    this.sharing.setPaused(phase === 'paused');
    this.projector.refresh();
  }

  #deal(step: Step, phase: 'home' | 'ready'): void {
    const wasm = this.wasm!;
    this.sharing.stop();
    this.sharing = new Sharing(this);
    this.hud = new Hud();
    this.#referee = this.result = undefined;
    this.lineup.load(wasm, step);
    this.hud.read(wasm, 0, 0);
    this.dealt = this.wasm && readRound(wasm, this.lineup.level);
    if (this.dealt) this.#enter(phase);
  }

  #inputChanged(name: keyof Values | 'state', newPlayer?: boolean): void {
    if (newPlayer) this.lineup.replaying = undefined;
    if (name === 'recording' && this.link.get(name) === 'off') this.sharing.stop();
    if (this.dealt && newPlayer) {
      this.#keepFocus();
      this.#deal(Step.Onward, 'home');
    } else if (this.phase === 'home' && /mode|levelCount|seed|monster|state|challengeUrl/.test(name)) {
      this.#deal(Step.Onward, 'home');
    }
    this.projector.refresh();
  }

  /** Leaves the home screen, a pause or a result, for a round or for the home screen. A round under way is abandoned. */
  go(step: Step, phase: 'home' | 'ready'): void {
    if (!this.dealt || this.inRound || !this.host.isConnected) return;
    const move = (): void => {
      this.#focusFrame();
      this.#deal(step, phase);
      if (phase === 'ready') this.picture.pacer.newRound();
    };
    if (this.#referee) this.#referee.finish(this.round!, true, move);
    else move();
    if (!this.inRound) return;
    this.wakeSound();
    track(this.link, step === Step.Retry ? 'retry' : 'play', describe(this.lineup, this.dealt));
  }

  /** `takeFocus` is false when the player has turned to something else. */
  pause(takeFocus?: boolean): void {
    if (!this.inRound) return;
    this.#enter('paused');
    if (takeFocus) this.#focusFrame();
  }

  /** Pauses for something that the player didn't do, such as a lost context. */
  interrupt(): void {
    if (this.inRound) this.#keepFocus();
    this.pause();
  }

  resume(): void {
    // Where there can be no frames, the clock must not run.
    if (this.phase !== 'paused' || document.hidden || !this.host.clientWidth || !this.picture.acquire()) return;
    this.#focusFrame();
    this.wakeSound();
    this.#enter(this.#referee ? 'playing' : 'ready');
  }

  /** Call in a gesture. */
  wakeSound(): void {
    if (!this.link.get('muted') && this.host.isConnected) this.speaker.unlock();
  }

  sound(name: keyof typeof SOUNDS, after?: number): void {
    if (!this.link.get('muted')) this.speaker.play(SOUNDS[name], after);
  }

  /** Acts on what a frame of play brought. */
  hear(wasm: Wasm, cues: number, ms: number): void {
    const { hud } = this;
    const { seconds } = hud;
    if (cues & Cue.Started) {
      this.#referee = new Referee(this.link, this.lineup);
      this.#enter('playing');
      this.sharing.startClip();
    }
    if (hud.read(wasm, cues, ms)) this.host.requestUpdate();
    if (hud.seconds < seconds && hud.seconds && hud.seconds <= HURRY_SECONDS) this.sound('tick');
    if (cues & ~Cue.Walked && !this.link.get('muted')) playCues(this.speaker, cues, wasm.gauge(Gauge.Combo));
    this.#referee?.hear(cues);
    if (!(cues & Cue.Ended)) return;

    this.#referee?.finish(this.round!, false, (result) => {
      this.#referee = undefined;
      this.result = result;
      this.#keepFocus();
      this.#enter('result');
      this.sound(result.complete ? 'win' : 'lose', 0.5);
    });
  }

  /** Focus rests on the frame while the screen changes. `MonsterBlock.updated` passes it on to the new screen. */
  #focusFrame(preventScroll?: boolean): void {
    (this.host.shadowRoot?.firstElementChild as HTMLElement | null)?.focus({ preventScroll });
  }

  #keepFocus(): void {
    if (this.host.shadowRoot?.activeElement) this.#focusFrame(true);
  }
}
