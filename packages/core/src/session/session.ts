// A game's phases, and what moves it from one to the next. It owns the other parts, and is the `Kit` that features see.
import type { ReactiveController } from 'lit';
import { CommonCue, CommonGauge, type Wasm } from '../../generated/bridge.ts';
import type { ErrorCode } from '../contract/contract.ts';
import type { AnyInputs } from '../contract/inputs.ts';
import type { Phase } from '../contract/types.ts';
import { Controls } from '../devices/controls.ts';
import type { Engines } from '../engine/engines.ts';
import { Lease } from '../engine/lease.ts';
import { type Gauges, HURRY_MS, Readout } from '../engine/readout.ts';
import type { Game } from '../game.ts';
import { COMMON_INPUTS } from '../host/common-inputs.ts';
import { Host } from '../host/host.ts';
import type { Feature, Hooks, Kit, Place } from '../kit.ts';
import { Calendar } from '../page/calendar.ts';
import type { Owner } from '../page/component.ts';
import { afterNeighbours, frameOf, listen, windowOf } from '../page/window.ts';
import { Current, RESULT_ARRIVES_MS } from '../round/current.ts';
import { Gate } from '../round/gate.ts';
import { planRound, Step } from '../planning/plan.ts';
import { Projector } from '../round/projector.ts';
import { COMMON_SOUNDS } from '../sound/sounds.ts';
import { Speaker } from '../sound/speaker.ts';
import { Words } from '../text/words.ts';
import { askFor, load } from './lineup.ts';
import { describe, Reporter } from './reporter.ts';

/** The common inputs that decide which round is dealt. So do the save, and the inputs of every feature. */
const DEALING_INPUTS = 'mode levelCount seed challengeUrl links daily dailyRound ghost attempts'.split(' ');
/** How long a replay's last picture stays. */
const CURTAIN_MS = 3000;

/** All that the elements of one game share. */
export type Definition = [game: Game, features: Feature[], engines: Engines, inputs: AnyInputs];

export class Session extends Current implements Kit, ReactiveController {
  readonly element: Owner;
  readonly game: Game;
  readonly host: Host;
  readonly words: Words;
  readonly lease: Lease;
  readonly controls: Controls;
  readonly projector: Projector;
  readonly speaker = new Speaker(() => this.host.get('muted') || !this.element.isConnected);
  readonly gate = new Gate(this);

  readonly #hooks: Hooks[];
  readonly #calendar: Calendar;
  /** There is one from a round's first input to its end. */
  #reporter?: Reporter;
  /** The page's address when a link was first looked for. */
  #address?: string;
  /** A replay that was asked for before the game had started. */
  #wanted?: string;
  /** How long ago the replay on show ended. */
  #curtainMs?: number;
  /** Why the page wouldn't let the first screen be rendered. */
  #renderError?: unknown;
  #unlisten?: () => void;
  /** Counts connections and removals, so that a start can tell that it has been overtaken. */
  #mounts = 0;

  constructor(element: Owner, [game, features, engines, inputs]: Definition) {
    super();
    this.element = element;
    this.game = game;
    this.host = new Host(element, `game-${game.slug}`, inputs, (name, newPlayer) => this.#changed(name, newPlayer));
    this.words = new Words(element, this.host, game.languages, () => this.projector.refresh());
    this.lease = new Lease(engines, {
      taken: (wasm) => this.dealt && load(this, wasm),
      available: () => this.projector.loop.wake(),
      crashed: (error) => this.#fail('crashed', error),
    });
    this.controls = new Controls(element, [...game.buttons, ...(game.keys ?? [])], {
      phase: () => this.phase,
      pause: (takeFocus) => this.pause(takeFocus),
      resume: () => this.resume(),
      home: () => this.go(Step.Onward, 'home'),
      wake: (gesture) => {
        this.projector.loop.wake();
        if (gesture) this.speaker.unlock();
      },
    });
    this.projector = new Projector(this, this.lease, this.controls, {
      interrupt: () => this.#interrupt(),
      beforeFrame: () => this.#calendar.check(),
      steer: (wasm) => this.#hooks.some((hooks) => hooks.steer?.(wasm)) || this.controls.send(wasm),
      played: (wasm, cues, ms) => (this.inRound || this.running) && this.#hear(wasm, cues, ms),
      drawn: (canvas, ms) => this.each((hooks) => hooks.drawn?.(canvas, ms)),
      rested: () => this.#quieten(),
    });
    this.#calendar = new Calendar(element, () => this.#turnDay());
    this.#hooks = features.map((feature) => feature.join?.(this) ?? {});
    element.addController(this);
  }

  each<Answer>(call: (hooks: Hooks) => Answer): Answer[] {
    return this.#hooks.map(call);
  }

  view(place: Place): unknown[] {
    return this.each((hooks) => hooks.views?.[place]?.());
  }

  hostConnected(): void {
    if (this.phase === 'error') this.#setPhase('loading');
    // A live recorder would bar the whole page from the back/forward cache.
    this.#unlisten = listen(windowOf(this.element), 'pagehide', () => {
      this.#interrupt();
      this.#stopFeatures();
      this.speaker.close();
    });
    void this.#start(++this.#mounts);
  }

  hostDisconnected(): void {
    this.#mounts++;
    this.gate.drop();
    this.#unlisten!();
    this.#stopFeatures();
  }

  /** A copy of them as they are now, or as the round ended. */
  get gauges(): Gauges | undefined {
    return this.dealt && (this.result?.final ?? this.lease.wasm?.read()?.slice() ?? this.dealt);
  }

  /** A page's policy may forbid Lit its templates. */
  renderFailed(error: unknown): void {
    if (this.phase === 'loading') this.#renderError = error;
    else if (this.phase !== 'error') this.#fail('crashed', error);
  }

  async #start(mount: number): Promise<void> {
    const { projector, host } = this;
    queueMicrotask(() => mount === this.#mounts && projector.prepare());
    // Even an instant failure waits for a listener that is added just after the tag.
    const [engines] = await Promise.allSettled([this.lease.engines.fill(), afterNeighbours(this.element)]);
    if (mount !== this.#mounts || this.phase === 'error') return;
    if (engines.status === 'rejected') return this.#fail('no-wasm', engines.reason);
    if (this.#renderError) return this.#fail('crashed', this.#renderError);
    if (!projector.start()) return this.#noWebGl();
    if (this.phase === 'loading') this.#deal(Step.Onward, 'home');
    host.open();
    if (!this.dealt || mount !== this.#mounts) return;
    host.emit('og-ready', {});
    host.track('view', { mode: this.plan.mode });
    if (this.#wanted !== undefined) this.watch(this.#wanted);
  }

  /** Ends any round under way, so that its time is saved, and then goes on. */
  #abandon(then: () => void): void {
    if (this.#reporter) this.#reporter.finish(this.gauges!, this.lease.wasm!.replay(), true, then);
    else then();
  }

  #noWebGl(): void {
    this.#abandon(() => this.#fail('no-webgl', 'WebGL2 is not available'));
  }

  #fail(code: ErrorCode, cause: unknown): void {
    this.error = code;
    this.gate.drop();
    this.#keepFocus();
    this.#enter('error');
    this.#forgetRound();
    this.dealt = this.#renderError = undefined;
    this.projector.rest();
    this.host.open();
    this.host.report(code, `${cause}`);
  }

  /** The host hears once the change is whole, so that a listener may make another. */
  #setPhase(phase: Phase): void {
    const previous = this.phase;
    this.phase = phase;
    if (phase !== previous) queueMicrotask(() => this.host.emit('og-phase', { phase, previous }));
  }

  #enter(phase: Phase): void {
    if (this.phase === 'error') return;
    this.#setPhase(phase);
    if (!this.inRound) this.controls.taken();
    this.#reporter?.stopwatch.setPaused(phase === 'paused');
    this.each((hooks) => hooks.entered?.());
    this.projector.refresh();
  }

  #stopFeatures(): void {
    this.each((hooks) => hooks.stopped?.());
  }

  #forgetRound(): void {
    this.#stopFeatures();
    this.#reporter = this.result = this.#curtainMs = this.runsOn = this.isOneOff = undefined;
  }

  #deal(step: Step, phase: Phase, watched?: string): void {
    const wasm = this.lease.any();
    if (!wasm) return this.#fail('crashed', 'The engine has stopped');
    this.#forgetRound();
    this.controls.releaseAll();
    this.watched = watched;
    const ask = askFor(this, wasm, step, () => (this.#address ??= location.href));
    this.plan = planRound(ask, this.plan);
    this.each((hooks) => hooks.planned?.());
    load(this, wasm);
    const dealt = (this.dealt = wasm.read()?.slice());
    if (dealt) this.readout = new Readout(dealt);
    this.#enter(phase);
  }

  /** The round on show is the player's own, and has had no input. */
  get #isUnbegun(): boolean {
    return !!this.dealt && !(this.#reporter || this.result || this.watched || this.isOneOff);
  }

  get isOpen(): boolean {
    return this.#isUnbegun && !!(this.dailyRound ?? this.plan.dailyRound) && !this.host.get('approve');
  }

  dealAgain(): void {
    if (this.phase === 'home') this.#deal(Step.Onward, 'home');
    else if (this.isOpen) this.#deal(Step.Retry, this.phase);
  }

  /** A round that hasn't begun would count for no day, so it gives way to the new day's. */
  #turnDay(): void {
    const { plan, date, phase } = this;
    const isStale = this.#isUnbegun && this.isOutdated;
    // A link from a friend who is further east has now become the day's round.
    if (isStale && (phase === 'home' || plan.day || (plan.isOffDay && plan.seed === date))) {
      // What the host was asked to approve was the old day's round.
      this.gate.drop();
      this.#keepFocus();
      this.#deal(Step.Onward, this.host.get('approve') ? 'home' : phase);
    }
    this.element.requestUpdate();
  }

  #changed(name: string, newPlayer?: boolean): void {
    this.each((hooks) => hooks.changed?.(name, newPlayer));
    if (this.dealt && newPlayer) {
      this.gate.drop();
      this.#keepFocus();
      this.#deal(Step.Onward, 'home');
    } else if (DEALING_INPUTS.includes(name) || !(name in COMMON_INPUTS)) {
      this.dealAgain();
      if (name === 'dailyRound') this.#turnDay();
    }
    this.projector.refresh();
  }

  go(step: Step, phase: 'home' | 'ready'): void {
    this.#leave(() => {
      if (phase === 'home') return this.move(step, phase);
      // The gesture will be over by the time that the host answers.
      if (this.host.get('approve')) this.speaker.unlock();
      void this.gate.approve(step, () => this.move(step, phase));
    });
  }

  watch(replay: string): void {
    const { phase } = this;
    this.#wanted = phase === 'loading' || !this.element.isConnected ? `${replay}` : undefined;
    if (this.#wanted !== undefined || phase === 'error') return;
    if (!this.lease.spare()?.watch((replay = `${replay}`.replace(/\s/g, ''))))
      return this.host.report('bad-input', 'watch() needs a replay of this game');
    this.#leave(() => this.move(Step.Onward, 'watching', replay));
  }

  #leave(then: () => void): void {
    if (!this.dealt || !this.element.isConnected || !this.gate.confirm(then)) return;
    this.pause();
    this.#focusFrame();
  }

  move(step: Step, phase: Phase, watched?: string): void {
    const { picture, loop } = this.projector;
    const { block, beat } = this.plan.challenge ?? {};
    this.gate.drop();
    this.#abandon(() => {
      if (watched) this.#keepFocus();
      else this.#focusFrame();
      this.#deal(step, phase, watched);
      if (phase === 'ready') picture.pacer.newRound();
    });
    if (step === Step.LeaveChallenge && beat !== undefined) this.host.track('leave_challenge', { block: block!, beat });
    // Without a gesture, the browser would warn of sound that it won't let start.
    if (watched && navigator.userActivation?.isActive) this.speaker.unlock();
    if (!this.inRound) return;
    if (loop.seen && !picture.acquire()) return this.#noWebGl();
    this.speaker.unlock();
    this.host.track(step === Step.Retry ? 'retry' : 'play', describe(this));
  }

  pause(takeFocus?: boolean): void {
    if (!this.inRound) return;
    this.#enter('paused');
    if (takeFocus) this.#focusFrame();
  }

  /** Pauses for something that the player didn't do, such as a lost context. */
  #interrupt(): void {
    if (this.inRound) this.#keepFocus();
    this.controls.releaseAll();
    this.pause();
  }

  resume(): void {
    const { element } = this;
    // Where there can be no frames, the clock must not run.
    if (this.phase !== 'paused' || element.ownerDocument.hidden || !element.clientWidth) return;
    if (!this.projector.picture.acquire()) return this.#noWebGl();
    this.gate.drop();
    this.#focusFrame();
    this.speaker.unlock();
    this.#enter(this.#reporter ? 'playing' : 'ready');
  }

  /** A round that is waiting keeps its sound, which its clip needs. */
  #quieten(): void {
    this.each((hooks) => hooks.rested?.());
    if ((this.phase !== 'paused' && this.phase !== 'ready') || !this.element.isConnected) this.speaker.close();
  }

  /** Acts on what a frame of play brought. */
  #hear(wasm: Wasm, cues: number, ms: number): void {
    const { readout, speaker } = this;
    const [gauges, msBefore] = [wasm.read(), readout.rounded(CommonGauge.TimeLeftMs, 1000)];
    if (!gauges) return;
    if (cues & CommonCue.Started && this.inRound) {
      this.#reporter = new Reporter(this);
      this.#enter('playing');
      speaker.play(COMMON_SOUNDS.start);
    }
    if (readout.update(gauges)) this.element.requestUpdate();
    const msLeft = readout.rounded(CommonGauge.TimeLeftMs, 1000);
    if (msLeft < msBefore && msLeft && msLeft <= HURRY_MS) speaker.play(COMMON_SOUNDS.tick);
    if (cues) this.game.hear(cues, gauges, speaker.play);
    this.each((hooks) => hooks.frame?.(cues, gauges, ms));
    if (this.watched) return this.#closeCurtain(cues, ms);
    if (!cues) return;
    // A listener may leave the round at any event, and its reporter then goes.
    this.#reporter?.hear(cues);
    this.each((hooks) => this.#reporter && hooks.cued?.(cues, gauges));
    if (!(cues & CommonCue.Ended)) return;

    this.#reporter?.finish(this.gauges!, wasm.replay(), false, (result) => {
      this.#reporter = undefined;
      this.result = result;
      this.#keepFocus();
      this.#enter('result');
      this.controls.shield.coverMenus(RESULT_ARRIVES_MS);
      speaker.play(result.outcome === 'complete' ? COMMON_SOUNDS.win : COMMON_SOUNDS.lose, 0.5);
    });
  }

  #closeCurtain(cues: number, ms: number): void {
    if (cues & CommonCue.Ended) this.#curtainMs = 0;
    if (this.#curtainMs === undefined || (this.#curtainMs += ms) < CURTAIN_MS) return;
    this.#keepFocus();
    this.#deal(Step.Onward, 'home');
  }

  /** Focus rests on the frame while the screen changes. The element passes it on to the new screen. */
  #focusFrame(preventScroll?: boolean): void {
    frameOf(this.element)?.focus({ preventScroll });
  }

  #keepFocus(): void {
    if (this.element.shadowRoot?.activeElement) this.#focusFrame(true);
  }
}
