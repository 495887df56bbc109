// Runs the frames: input into the wasm, cues out of it, and the picture onto the canvas.
import { Calendar, frameOf, Layout, Loop, Stage } from 'og-core';
import { sendInput } from './controls.ts';
import { Cue, Shot } from './engine.ts';
import { Picture } from './picture.ts';
import type { Session } from './session.ts';

export class Projector {
  readonly loop: Loop;
  readonly layout: Layout;
  readonly picture: Picture;
  readonly #calendar: Calendar;
  readonly #session: Session;
  #measured = false;

  constructor(session: Session) {
    const { host } = (this.#session = session);
    this.loop = new Loop(host, {
      frame: (ms) => this.#frame(ms),
      busy: () => session.phase === 'playing',
      interrupt: () => session.interrupt(),
      rest: () => this.rest(),
    });
    this.picture = new Picture(session.link, {
      repaint: this.loop.wake,
      evict: () => session.phase === 'playing' || this.rest(),
      lost: () => {
        session.interrupt();
        this.loop.wake();
      },
    });
    this.layout = new Layout(host, this.picture.palette.probes, () => this.#remeasure());
    this.#calendar = new Calendar(host, () => session.dealAgain());
  }

  /** Makes the context while the wasm is still compiling, if the game is about to need one. */
  prepare(): void {
    if (!Stage.hasSpare) return;
    this.loop.look();
    if (!this.loop.seen) return;
    this.#measure();
    this.picture.acquire();
  }

  /** Says whether there is WebGL2. A context that was made only to find out isn't kept. */
  start(): boolean {
    const works = Stage.works || !!this.picture.acquire();
    if (!this.loop.seen) this.rest();
    this.refresh();
    return works;
  }

  /** Something on show may have changed. */
  refresh(): void {
    this.#session.host.requestUpdate();
    this.#remeasure();
  }

  /** Lets go of the GL and audio contexts, and at home of the engine, until they are next needed. */
  rest(): void {
    const { wasm, speaker, sharing, phase, host } = this.#session;
    if (this.picture.stage.live) {
      this.loop.stop();
      // It may have had too few frames to draw the monsters' buttons.
      while (wasm && phase === 'home' && this.loop.seen && this.picture.drawThumbnail(wasm)) host.requestUpdate();
    }
    this.picture.rest(wasm);
    if (phase === 'home' || phase === 'error') this.#session.releaseEngine();
    // A round that is waiting keeps its sound, which its clip needs.
    if ((phase === 'paused' || phase === 'ready') && host.isConnected) return;
    if (phase === 'result') sharing.stop();
    speaker.close();
  }

  #remeasure(): void {
    this.#measured = false;
    this.loop.wake();
  }

  #measure(): void {
    const { layout, picture } = this;
    const frame = frameOf(this.#session.host);
    if (frame) layout.measure(frame);
    picture.palette.checkFont();
    [picture.width, picture.height] = layout.viewport;
  }

  #frame(ms: number): boolean {
    const session = this.#session;
    this.#calendar.check();
    const { phase, host } = session;
    const { layout, picture } = this;
    const measuring = !this.#measured || !session.wasm;
    if (measuring) this.#measure();
    this.#measured = true;
    const wasm = session.dealt && session.claimEngine();
    if (!wasm) return false;
    if (measuring) wasm.setViewport(...layout.viewport);

    const paused = phase === 'paused';
    const shot = phase === 'home' ? Shot.Home : phase === 'result' ? Shot.Result : Shot.Play;
    if (session.inRound) sendInput(session.controls, wasm);
    const cues = wasm.advance(paused ? 0 : ms, shot, layout.reducedMotion);
    if (cues & Cue.Ticked) session.controls.taken();
    if (session.inRound) session.hear(wasm, cues & ~Cue.Ticked, ms);
    // A listener may have removed the element, or the wasm may have trapped.
    if (!this.loop.seen || !session.wasm) return false;

    const warm = picture.stage.live;
    const busy = warm && phase === 'home' && picture.drawThumbnail(wasm);
    if (busy) host.requestUpdate();
    const canvas = picture.draw(wasm);
    if (canvas && !paused) session.sharing.film(canvas, ms);
    if (!canvas) {
      session.interrupt();
      // With no size there is nothing to keep a context for.
      this.rest();
    }
    if (!warm) this.loop.skipGap();
    else if (!busy) picture.pacer.addFrame(ms);
    return !!canvas && !paused;
  }
}
