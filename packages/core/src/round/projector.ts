// Runs the frames: input into the wasm, cues out of it, and the picture onto the canvas.
import { CommonCue, Shot, type Wasm } from '../../generated/bridge.ts';
import type { Controls } from '../devices/controls.ts';
import { Layout } from '../page/layout.ts';
import { Loop } from '../page/loop.ts';
import { frameOf } from '../page/window.ts';
import type { Lease } from '../engine/lease.ts';
import { Picture } from '../picture/picture.ts';
import { hasSpareContext, Stage } from '../picture/stage.ts';
import type { Current } from './current.ts';

export interface ProjectorClient {
  /** The player can't see the round. */
  interrupt(): void;
  /** It may deal another round. */
  beforeFrame(): void;
  /** Gives the world the player's input. */
  steer(wasm: Wasm): void;
  /** A frame's time has been played, and is about to be drawn. */
  played(wasm: Wasm, cues: number, ms: number): void;
  /** Called in the task that drew it, which is the only one that can copy it. */
  drawn(canvas: HTMLCanvasElement, ms: number): void;
  /** The frames have stopped. */
  rested(): void;
}

export class Projector {
  readonly loop: Loop;
  readonly layout: Layout;
  readonly picture: Picture;
  /** How much of the world's time passes in a moment of the player's. */
  speed = 1;
  readonly #current: Current;
  readonly #lease: Lease;
  readonly #controls: Controls;
  readonly #client: ProjectorClient;
  #measured = false;

  constructor(current: Current, lease: Lease, controls: Controls, client: ProjectorClient) {
    const { element } = (this.#current = current);
    this.#lease = lease;
    this.#controls = controls;
    this.#client = client;
    this.loop = new Loop(element, {
      frame: (ms) => this.#frame(ms),
      busy: () => current.running,
      interrupt: client.interrupt,
      rest: () => this.rest(),
    });
    this.picture = new Picture(current.game, current.host, this.loop.wake, {
      evict: () => current.running || this.rest(),
      lost: () => {
        client.interrupt();
        this.loop.wake();
      },
    });
    this.layout = new Layout(element, this.picture.palette.probes, () => this.#remeasure());
  }

  /** Makes the context while the wasm is still compiling, if the game is about to need one. */
  prepare(): void {
    if (!hasSpareContext()) return;
    this.loop.look();
    if (!this.loop.seen) return;
    this.#measure();
    this.picture.acquire();
  }

  /** Says whether there is WebGL2. A context that was made only to find out isn't kept. */
  start(): boolean {
    const { picture } = this;
    // The driver compiles shaders for a prepared context while the home screen is laid out.
    if (picture.stage.gl && this.#lease.claim()) picture.attach(this.#lease.wasm!);
    const works = Stage.works || !!picture.acquire();
    if (!this.loop.seen) this.rest();
    this.refresh();
    return works;
  }

  /** Something on show may have changed. */
  readonly refresh = (): void => {
    this.#current.element.requestUpdate();
    this.#remeasure();
  };

  /** Lets go of the GL context, and at home of the engine, until they are next needed. */
  rest(): void {
    const { phase, element } = this.#current;
    const { wasm } = this.#lease;
    if (this.picture.stage.live) {
      this.loop.stop();
      // It may have had too few frames to draw the cast's buttons.
      while (wasm && phase === 'home' && this.loop.seen && this.picture.drawThumbnail(wasm)) element.requestUpdate();
    }
    this.picture.rest(wasm);
    if (phase === 'home' || phase === 'error') this.#lease.release();
    this.#client.rested();
  }

  #remeasure(): void {
    this.#measured = false;
    this.loop.wake();
  }

  #measure(): void {
    const { layout, picture } = this;
    const frame = frameOf(this.#current.element);
    if (frame) layout.measure(frame);
    picture.palette.checkFont();
    [picture.width, picture.height] = layout.viewport;
  }

  #frame(ms: number): boolean {
    const [current, lease, controls, client] = [this.#current, this.#lease, this.#controls, this.#client];
    const { layout, picture } = this;
    controls.gamepad.poll();
    client.beforeFrame();
    const measuring = !this.#measured || !lease.wasm;
    if (measuring) this.#measure();
    this.#measured = true;
    const wasm = current.dealt && lease.claim();
    if (!wasm) return false;
    if (measuring) wasm.setViewport(...layout.viewport);

    const { phase, running } = current;
    const paused = phase === 'paused' && !running;
    const shot = phase === 'home' ? Shot.Home : phase === 'result' && !running ? Shot.Result : Shot.Play;
    if (current.inRound) client.steer(wasm);
    const cues = wasm.advance(paused ? 0 : ms * this.speed, shot, layout.reducedMotion);
    if (cues & CommonCue.Ticked) controls.taken();
    if (lease.wasm) client.played(wasm, cues & ~CommonCue.Ticked, ms);
    // A listener may have removed the element, or the wasm may have trapped.
    if (!this.loop.seen || !lease.wasm) return false;

    const warm = picture.stage.live;
    const busy = warm && phase === 'home' && picture.drawThumbnail(wasm);
    if (busy) current.element.requestUpdate();
    const canvas = picture.draw(wasm);
    if (canvas) client.drawn(canvas, ms);
    else {
      client.interrupt();
      // With no size there is nothing to keep a context for.
      this.rest();
    }
    if (!warm) this.loop.skipGap();
    else if (!busy) picture.pacer.addFrame(ms);
    return !!canvas && !paused;
  }
}
