// The game's phases, and what moves it from one to the next. It owns the other parts, and the views read it.
import type { ReactiveController } from 'lit';
import {
  afterNeighbours,
  Controls,
  type ErrorCode,
  frameOf,
  type Host,
  HostLink,
  listen,
  Speaker,
  windowOf,
} from 'og-core';
import { KEYS } from './controls.ts';
import { Cue, ENGINES, type Wasm } from './engine.ts';
import { Hud } from './hud.ts';
import { GAME_ID, INPUTS, type Link, type Values } from './inputs.ts';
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

/** How long the result takes to appear, as `dialogs.css` has it. */
const RESULT_ARRIVES_MS = 1100;
/** The inputs that decide which round is dealt. */
const DEALING_INPUTS = ['mode', 'levelCount', 'seed', 'monster', 'state', 'challengeUrl'];

export class Session implements ReactiveController {
  phase: Phase = 'loading';
  /** Its own engine, which it has from its first frame, and gives back when it rests at home. */
  wasm?: Wasm;
  /** The round as it was dealt. Its block, quota and twists hold throughout. */
  dealt?: Round;
  result?: Result;
  error?: ErrorCode;
  hud = new Hud();
  sharing = new Sharing(this);

  readonly host: Host;
  readonly link: Link;
  readonly lineup: Lineup;
  readonly words: Words;
  readonly projector: Projector;
  readonly picture: Picture;
  readonly controls: Controls;
  readonly speaker = new Speaker();

  /** There is one from a round's first input to its end. */
  #referee?: Referee;
  /** Why the page wouldn't let the first screen be rendered. */
  #renderError?: unknown;
  #unlisten?: () => void;
  /** Counts connections and removals, so that a start can tell that it has been overtaken. */
  #mounts = 0;

  constructor(host: Host) {
    this.host = host;
    this.link = new HostLink(host, {
      gameId: GAME_ID,
      inputs: INPUTS,
      settings: ['muted', 'locale', 'monster'],
      changed: (name, newPlayer) => this.#inputChanged(name, newPlayer),
    });
    this.lineup = new Lineup(this.link);
    this.words = new Words(host, this.link);
    this.projector = new Projector(this);
    this.picture = this.projector.picture;
    this.controls = new Controls(host, KEYS, {
      inRound: () => this.inRound,
      paused: () => this.phase === 'paused',
      pause: (takeFocus) => this.pause(takeFocus),
      resume: () => this.resume(),
      wake: (gesture) => {
        this.projector.loop.wake();
        if (gesture) this.wakeSound();
      },
    });
    host.addController(this);
  }

  hostConnected(): void {
    if (this.phase === 'error') this.phase = 'loading';
    // A live recorder would bar the whole page from the back/forward cache.
    this.#unlisten = listen(windowOf(this.host), 'pagehide', () => {
      this.interrupt();
      this.sharing.stop();
      this.speaker.close();
    });
    void this.#start(++this.#mounts);
  }

  hostDisconnected(): void {
    this.#mounts++;
    this.#unlisten!();
    this.sharing.stop();
  }

  get inRound(): boolean {
    return this.phase === 'ready' || this.phase === 'playing';
  }

  get round(): Round | null {
    if (!this.dealt) return null;
    return this.wasm ? readRound(this.wasm, this.lineup.level) : structuredClone(this.dealt);
  }

  /** Gives its own engine. If none is free, one is made, and a frame follows. */
  claimEngine(): Wasm | undefined {
    if (this.wasm) return this.wasm;
    const wasm = (this.wasm = ENGINES.take(this.#crash));
    if (!wasm) ENGINES.fill().then(this.projector.loop.wake, this.#crash);
    else if (this.dealt) this.lineup.load(wasm);
    return this.wasm;
  }

  releaseEngine(): void {
    if (!this.wasm) return;
    // A new size makes the next game's camera cut to its shot.
    if (this.dealt) this.wasm.setViewport(0, 0, 0, 0, 0, 0);
    if (this.wasm) ENGINES.giveBack(this.wasm);
    this.wasm = undefined;
  }

  /** A page's policy may forbid Lit its templates. */
  renderFailed(error: unknown): void {
    if (this.phase === 'loading') this.#renderError = error;
    else if (this.phase !== 'error') this.#crash(error);
  }

  async #start(mount: number): Promise<void> {
    const { projector, picture } = this;
    queueMicrotask(() => mount === this.#mounts && projector.prepare());
    // Even an instant failure waits for a listener that is added just after the tag.
    const [engines] = await Promise.allSettled([ENGINES.fill(), afterNeighbours(this.host)]);
    if (mount !== this.#mounts || this.phase === 'error') return;
    if (engines.status === 'rejected') return this.#fail('no-wasm', engines.reason);
    if (this.#renderError) return this.#crash(this.#renderError);
    // The driver compiles shaders for a prepared context while the home screen is laid out.
    if (picture.stage.gl && this.claimEngine()) picture.attach(this.wasm!);
    if (!projector.start()) return this.#noWebGl();
    if (this.phase === 'loading') this.#deal(Step.Onward, 'home');
    this.link.open();
    if (!this.dealt || mount !== this.#mounts) return;
    this.link.emit('og-ready', {});
    track(this.link, 'view', { mode: this.lineup.mode });
  }

  readonly #crash = (error: unknown): void => {
    this.wasm = undefined;
    this.#fail('crashed', error);
  };

  /** A round under way counts as abandoned, so that its time is saved. */
  #noWebGl(): void {
    const fail = (): void => this.#fail('no-webgl', 'WebGL2 is not available');
    if (this.#referee) this.#referee.finish(this.wasm!, true, fail);
    else fail();
  }

  #fail(code: ErrorCode, cause: unknown): void {
    this.error = code;
    this.#keepFocus();
    this.#enter('error');
    this.dealt = this.#referee = this.result = this.#renderError = undefined;
    this.sharing.stop();
    this.projector.rest();
    this.link.open();
    this.link.report(code, `${cause}`);
  }

  #enter(phase: Phase): void {
    if (this.phase === 'error') return;
    this.phase = phase;
    if (!this.inRound) this.controls.taken();
    this.#referee?.stopwatch.setPaused(phase === 'paused');
    this.sharing.setPaused(phase === 'paused');
    this.projector.refresh();
  }

  #deal(step: Step, phase: 'home' | 'ready'): void {
    const wasm = this.wasm ?? ENGINES.borrow(this.#crash);
    if (!wasm) return this.#crash('The engine has stopped');
    this.sharing.stop();
    this.controls.releaseAll();
    this.sharing = new Sharing(this);
    this.hud = new Hud();
    this.#referee = this.result = undefined;
    this.lineup.choose(wasm, step);
    this.lineup.load(wasm);
    this.hud.read(wasm, 0, 0);
    if (this.phase !== 'error') this.dealt = readRound(wasm, this.lineup.level);
    this.#enter(phase);
  }

  /** The home screen shows a change of round at once. */
  dealAgain(): void {
    if (this.phase === 'home') this.#deal(Step.Onward, 'home');
  }

  #inputChanged(name: keyof Values | 'state', newPlayer?: boolean): void {
    if (name === 'recording' && this.link.get(name) === 'off') this.sharing.stop();
    if (this.dealt && newPlayer) {
      this.#keepFocus();
      this.#deal(Step.Onward, 'home');
    } else if (DEALING_INPUTS.includes(name)) {
      this.dealAgain();
    }
    this.projector.refresh();
  }

  /** Makes a level that the player has reached the one that is due. */
  pickLevel(level: number, then: () => void): void {
    this.link.remember('replaying', this.lineup.toReplay(level), then);
  }

  /** Leaves the home screen, a pause or a result, for a round or for the home screen. A round under way is abandoned. */
  go(step: Step, phase: 'home' | 'ready'): void {
    if (!this.dealt || this.inRound || !this.host.isConnected) return;
    const { challenge } = this.lineup;
    const move = (): void => {
      this.#focusFrame();
      this.#deal(step, phase);
      if (phase === 'ready') this.picture.pacer.newRound();
    };
    if (this.#referee) this.#referee.finish(this.wasm!, true, move);
    else move();
    if (step === Step.LeaveChallenge) track(this.link, 'leave_challenge', challenge!);
    if (!this.inRound) return;
    if (this.projector.loop.seen && !this.picture.acquire()) return this.#noWebGl();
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
    this.controls.releaseAll();
    this.pause();
  }

  resume(): void {
    // Where there can be no frames, the clock must not run.
    if (this.phase !== 'paused' || this.host.ownerDocument.hidden || !this.host.clientWidth) return;
    if (!this.picture.acquire()) return this.#noWebGl();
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

    this.#referee?.finish(wasm, false, (result) => {
      this.#referee = undefined;
      this.result = result;
      this.sharing.roundEnded();
      this.#keepFocus();
      this.#enter('result');
      this.controls.shield.coverMenus(RESULT_ARRIVES_MS);
      this.sound(result.complete ? 'win' : 'lose', 0.5);
    });
  }

  /** Focus rests on the frame while the screen changes. `MonsterBlock.update` passes it on to the new screen. */
  #focusFrame(preventScroll?: boolean): void {
    frameOf(this.host)?.focus({ preventScroll });
  }

  #keepFocus(): void {
    if (this.host.shadowRoot?.activeElement) this.#focusFrame(true);
  }
}
