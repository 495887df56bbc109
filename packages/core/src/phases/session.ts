// A game's phases, and what moves it from one to the next. It owns the other parts, none of which knows of it.
import type { ReactiveController } from 'lit';
import { CommonCue, CommonGauge, type Wasm } from '../../generated/bridge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { ErrorCode } from '../contract/contract.ts';
import { HostLink } from '../contract/host-link.ts';
import type { Inputs } from '../contract/inputs.ts';
import type { Phase } from '../contract/types.ts';
import { Controls } from '../devices/controls.ts';
import type { Game, Gauges } from '../game.ts';
import { Calendar } from '../page/calendar.ts';
import type { Host } from '../page/component.ts';
import { afterNeighbours, frameOf, listen, windowOf } from '../page/window.ts';
import { Lease } from '../picture/lease.ts';
import { Sharing } from '../sharing/sharing.ts';
import { COMMON_SOUNDS } from '../sound/sounds.ts';
import { Speaker } from '../sound/speaker.ts';
import type { Note } from '../sound/synth.ts';
import { Words } from '../text/words.ts';
import { Gate } from './gate.ts';
import { Hud, HURRY_MS } from './hud.ts';
import { Step } from './lineup.ts';
import { Projector } from './projector.ts';
import { describe, Referee, track } from './referee.ts';
import { Relay } from './relay.ts';
import { Live, Table } from './table.ts';

/** How long the result takes to appear, as `dialogs.css` has it. */
const RESULT_ARRIVES_MS = 1100;
/** The common inputs that decide which round is dealt. */
const DEALING_INPUTS = 'mode levelCount seed state challengeUrl links daily edition ghost attempts'.split(' ');
/** How long a replay's last picture stays. */
const CURTAIN_MS = 3000;
/** A player is given hints until they have played for about this long. */
const NEW_PLAYER_MS = 20_000;

function isOwnInput(game: Game, name: string): unknown {
  return name === game.cast?.role || (game.editionRole && name === game.editionRole) || game.ownInputs?.[name];
}

export class Session implements ReactiveController {
  readonly table: Table;
  readonly lease: Lease;
  readonly controls: Controls;
  readonly projector: Projector;
  readonly gate: Gate;
  /** Each round has its own of these two. */
  hud!: Hud;
  sharing?: Sharing;
  declare readonly relay?: Relay;

  readonly #speaker = new Speaker();
  readonly #calendar: Calendar;
  /** There is one from a round's first input to its end. */
  #referee?: Referee;
  /** A replay that was asked for before the game had started. */
  #wanted?: string;
  /** How long ago the replay on show ended. */
  #curtainMs?: number;
  /** Why the page wouldn't let the first screen be rendered. */
  #renderError?: unknown;
  #unlisten?: () => void;
  /** Counts connections and removals, so that a start can tell that it has been overtaken. */
  #mounts = 0;

  constructor(host: Host, game: Game, inputs: Inputs<never>) {
    const link: Link = new HostLink(host, {
      gameId: `game-${game.slug}`,
      inputs,
      settings: ['muted', 'locale', 'ghosts', game.cast?.role ?? '', ...(game.editionRole ? [game.editionRole] : [])],
      changed: (name, newPlayer) => this.#inputChanged(name, newPlayer),
    });
    const table = (this.table = new Table(
      host,
      game,
      link,
      new Words(host, link, game.languages, () => this.projector.refresh()),
    ));
    this.gate = new Gate(table);
    this.lease = new Lease(game.engines, {
      taken: (wasm) => table.dealt && table.lineup.load(wasm),
      available: () => this.projector.loop.wake(),
      crashed: (error) => this.#fail('crashed', error),
    });
    this.controls = new Controls(host, game, {
      phase: () => table.phase,
      pause: (takeFocus) => this.pause(takeFocus),
      resume: () => this.resume(),
      home: () => this.go(Step.Onward, 'home'),
      wake: (gesture) => {
        this.projector.loop.wake();
        if (gesture) this.wakeSound();
      },
    });
    this.projector = new Projector(table, this.lease, this.controls, {
      interrupt: () => this.#interrupt(),
      played: (wasm, cues, ms) =>
        table.inRound || table.running ? this.#hear(wasm, cues, ms) : this.#calendar.check(),
      drawn: (canvas, ms) => this.sharing!.film(canvas, ms, this.hud.shown, this.#speaker),
      rested: () => this.#quieten(),
    });
    this.#calendar = new Calendar(host, () => {
      if (table.lineup.today !== table.lineup.date) this.dealAgain();
      if (table.result) host.requestUpdate();
    });
    if (game.online)
      this.relay = new Relay(table, this.lease, { move: (phase, watched) => this.#move(Step.Onward, phase, watched) });
    host.addController(this);
  }

  hostConnected(): void {
    const { table } = this;
    if (table.phase === 'error') table.phase = 'loading';
    // A live recorder would bar the whole page from the back/forward cache.
    this.#unlisten = listen(windowOf(table.host), 'pagehide', () => {
      this.#interrupt();
      this.sharing?.stop();
      this.#speaker.close();
    });
    void this.#start(++this.#mounts);
  }

  hostDisconnected(): void {
    this.#mounts++;
    this.gate.drop();
    this.#unlisten!();
    this.sharing?.stop();
  }

  /** A copy of them as they are now. */
  get gauges(): Gauges | undefined {
    return this.table.dealt && (this.lease.wasm?.read()?.slice() ?? this.table.dealt);
  }

  /** A page's policy may forbid Lit its templates. */
  renderFailed(error: unknown): void {
    if (this.table.phase === 'loading') this.#renderError = error;
    else if (this.table.phase !== 'error') this.#fail('crashed', error);
  }

  async #start(mount: number): Promise<void> {
    const { projector, table } = this;
    const { link } = table;
    queueMicrotask(() => mount === this.#mounts && projector.prepare());
    // Even an instant failure waits for a listener that is added just after the tag.
    const [engines] = await Promise.allSettled([table.game.engines.fill(), afterNeighbours(table.host)]);
    if (mount !== this.#mounts || table.phase === 'error') return;
    if (engines.status === 'rejected') return this.#fail('no-wasm', engines.reason);
    if (this.#renderError) return this.#fail('crashed', this.#renderError);
    if (!projector.start()) return this.#noWebGl();
    if (table.phase === 'loading') this.#deal(Step.Onward, 'home');
    link.open();
    if (!table.dealt || mount !== this.#mounts) return;
    link.emit('og-ready', {});
    track(link, 'view', { mode: table.lineup.mode });
    if (this.#wanted !== undefined) this.watch(this.#wanted);
  }

  /** Ends any round under way, so that its time is saved, and then goes on. */
  #abandon(then: () => void): void {
    if (this.#referee) this.#referee.finish(this.gauges!, this.lease.wasm!.replay(), true, then);
    else then();
  }

  #noWebGl(): void {
    this.#abandon(() => this.#fail('no-webgl', 'WebGL2 is not available'));
  }

  #fail(code: ErrorCode, cause: unknown): void {
    const { table } = this;
    table.error = code;
    this.gate.drop();
    this.#keepFocus();
    this.#enter('error');
    table.dealt = table.result = this.#referee = this.#renderError = undefined;
    this.sharing?.stop();
    this.projector.rest();
    table.link.open();
    table.link.report(code, `${cause}`);
  }

  #enter(phase: Phase): void {
    if (this.table.phase === 'error') return;
    this.table.phase = phase;
    if (!this.table.inRound) this.controls.taken();
    this.#referee?.stopwatch.setPaused(phase === 'paused');
    this.sharing?.setPaused(phase === 'paused');
    this.projector.refresh();
  }

  #deal(step: Step, phase: Phase, watched?: string): void {
    const { table } = this;
    const wasm = this.lease.any();
    if (!wasm) return this.#fail('crashed', 'The engine has stopped');
    this.sharing?.stop();
    this.controls.releaseAll();
    this.sharing = new Sharing(table, this.projector.picture, this.lease);
    this.hud = new Hud(
      table.game,
      !watched && table.link.save.progress.totalPlayMs < (table.game.newPlayerMs ?? NEW_PLAYER_MS),
    );
    this.#referee = table.result = this.#curtainMs = undefined;
    if (table.game.online) this.relay!.setLive();
    table.lineup.choose(wasm, step, watched);
    table.lineup.load(wasm);
    table.dealt = wasm.read()?.slice();
    if (table.dealt) this.hud.watch(table.dealt, 0, 0);
    this.#enter(phase);
  }

  /** The home screen shows a change of round at once. */
  dealAgain(): void {
    if (this.table.phase === 'home') this.#deal(Step.Onward, 'home');
  }

  #inputChanged(name: string, newPlayer?: boolean): void {
    const { link, dealt, game, lineup } = this.table;
    const { wasm } = this.lease;
    if (link.get('recording') === 'off') this.sharing?.stopFilming();
    if (game.online && name === 'online' && !link.get(name as never)) this.relay!.leave();
    // A ghost can leave a round under way, but not join one.
    if (name === 'ghosts' && wasm && dealt && !lineup.watched) {
      if (!this.#referee && !this.table.result) lineup.ghosts.send(wasm);
      else if (link.get('ghosts') === 'off') wasm.race('');
    }
    if (dealt && newPlayer) {
      lineup.ghosts.bests.clear();
      this.gate.drop();
      this.#keepFocus();
      this.#deal(Step.Onward, 'home');
    } else if (DEALING_INPUTS.includes(name) || isOwnInput(game, name)) {
      this.dealAgain();
    }
    this.projector.refresh();
  }

  /** Leaves the screen on show for a round or for the home screen, if the player and the host agree. */
  go(step: Step, phase: 'home' | 'ready'): void {
    this.#leave(() => {
      if (phase === 'home') return this.#move(step, phase);
      // The gesture will be over by the time that the host answers.
      if (this.table.link.get('approve')) this.wakeSound();
      void this.gate.approve(step, () => this.#move(step, phase));
    });
  }

  watch(replay: string): void {
    const { phase, link, host } = this.table;
    this.#wanted = phase === 'loading' || !host.isConnected ? `${replay}` : undefined;
    if (this.#wanted !== undefined || phase === 'error') return;
    if (!this.lease.spare()?.watch((replay = `${replay}`.replace(/\s/g, ''))))
      return link.report('bad-input', 'watch() needs a replay of this game');
    this.#leave(() => this.#move(Step.Onward, 'watching', replay));
  }

  #leave(then: () => void): void {
    const { dealt, host } = this.table;
    if (!dealt || !host.isConnected || !this.gate.confirm(then)) return;
    this.pause();
    this.#focusFrame();
  }

  /** A round under way is abandoned. */
  #move(step: Step, phase: Phase, watched?: string): void {
    const { table } = this;
    const { picture, loop } = this.projector;
    const { block, beat } = table.lineup.challenge ?? {};
    this.gate.drop();
    this.#abandon(() => {
      if (watched) this.#keepFocus();
      else this.#focusFrame();
      this.#deal(step, phase, watched);
      if (phase === 'ready') picture.pacer.newRound();
    });
    if (step === Step.LeaveChallenge) track(table.link, 'leave_challenge', { block: block!, beat: beat! });
    // Without a gesture, the browser would warn of sound that it won't let start.
    if (watched && navigator.userActivation?.isActive) this.wakeSound();
    if (!table.inRound) return;
    if (loop.seen && !picture.acquire()) return this.#noWebGl();
    this.wakeSound();
    track(table.link, step === Step.Retry ? 'retry' : 'play', describe(table));
  }

  /** `takeFocus` is false when the player has turned to something else. */
  pause(takeFocus?: boolean): void {
    if (!this.table.inRound) return;
    this.#enter('paused');
    if (takeFocus) this.#focusFrame();
  }

  /** Pauses for something that the player didn't do, such as a lost context. */
  #interrupt(): void {
    if (this.table.inRound) this.#keepFocus();
    this.controls.releaseAll();
    this.pause();
  }

  resume(): void {
    const { phase, host } = this.table;
    // Where there can be no frames, the clock must not run.
    if (phase !== 'paused' || host.ownerDocument.hidden || !host.clientWidth) return;
    if (!this.projector.picture.acquire()) return this.#noWebGl();
    this.gate.drop();
    this.#focusFrame();
    this.wakeSound();
    this.#enter(this.#referee ? 'playing' : 'ready');
  }

  /** Call in a gesture. */
  wakeSound(): void {
    const { link, host } = this.table;
    if (!link.get('muted') && host.isConnected) this.#speaker.unlock();
  }

  readonly playSound = (notes: Note[], after?: number, pitch?: number): void => {
    if (!this.table.link.get('muted')) this.#speaker.play(notes, after, pitch);
  };

  /** A round that is waiting keeps its sound, which its clip needs. */
  #quieten(): void {
    const { phase, host } = this.table;
    if ((phase === 'paused' || phase === 'ready') && host.isConnected) return;
    if (phase === 'result') this.sharing!.stopFilming();
    this.#speaker.close();
  }

  /** Acts on what a frame of play brought. */
  #hear(wasm: Wasm, cues: number, ms: number): void {
    const { table, hud, controls } = this;
    const { game } = table;
    const [gauges, msBefore] = [wasm.read(), hud.shown[CommonGauge.TimeLeftMs]!];
    if (!gauges) return;
    if (game.online && table.live) {
      if (cues & CommonCue.Started) table.live = Live.Started;
      // A listener may answer at once, which must not change the round under this frame.
      queueMicrotask(() => this.relay!.flush());
    }
    if (cues & CommonCue.Started && table.inRound) {
      this.#referee = new Referee(table);
      this.#enter('playing');
      this.sharing!.startClip(this.#speaker);
      this.playSound(COMMON_SOUNDS.start);
    }
    if (hud.watch(gauges, cues, ms)) table.host.requestUpdate();
    const msLeft = hud.shown[CommonGauge.TimeLeftMs]!;
    if (msLeft < msBefore && msLeft && msLeft <= HURRY_MS) this.playSound(COMMON_SOUNDS.tick);
    if (cues) game.hear(cues, gauges, this.playSound);
    if (table.lineup.watched) return this.#closeCurtain(cues, ms);
    if (!cues) return;
    for (const [cue, strength] of game.rumbles ?? []) if (cues & cue) controls.gamepad.rumble(strength);
    this.#referee?.hear(cues, gauges);
    if (!(cues & CommonCue.Ended)) return;

    this.#referee?.finish(this.gauges!, wasm.replay(), false, (result) => {
      this.#referee = undefined;
      table.result = result;
      this.sharing!.roundEnded();
      this.#keepFocus();
      this.#enter('result');
      controls.shield.coverMenus(RESULT_ARRIVES_MS);
      this.playSound(result.complete ? COMMON_SOUNDS.win : COMMON_SOUNDS.lose, 0.5);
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
    frameOf(this.table.host)?.focus({ preventScroll });
  }

  #keepFocus(): void {
    if (this.table.host.shadowRoot?.activeElement) this.#focusFrame(true);
  }
}
