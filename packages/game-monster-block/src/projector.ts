// Runs the frames: input into the wasm, cues out of it, and the picture onto the canvas.
import { Loop, Stage } from 'og-core';
import { Shot } from './engine.ts';
import { Layout } from './layout.ts';
import { Picture } from './picture.ts';
import type { Session } from './session.ts';

export class Projector {
  readonly loop: Loop;
  readonly layout: Layout;
  readonly picture: Picture;
  readonly #session: Session;
  #measured = false;

  constructor(session: Session) {
    this.#session = session;
    this.loop = new Loop(session.host, {
      frame: (ms) => this.#frame(ms),
      busy: () => session.phase === 'playing',
      rest: (unseen) => {
        if (unseen) session.interrupt();
        this.rest();
      },
    });
    this.layout = new Layout(session.host, () => this.#remeasure());
    this.picture = new Picture(session.link, {
      repaint: () => this.refresh(),
      evict: () => session.phase === 'playing' || this.rest(),
      lost: () => {
        session.interrupt();
        this.loop.wake();
      },
    });
  }

  /** Makes the context while the wasm is still compiling, if the game is about to need one. */
  prepare(): void {
    const { layout, loop, picture } = this;
    layout.measure();
    loop.look();
    if (!loop.seen || !Stage.hasSpare) return;
    [picture.width, picture.height] = layout.viewport;
    picture.acquire();
  }

  /** The session has just checked that there is a context to be had; off screen, it isn't needed yet. */
  start(): void {
    if (!this.loop.seen) this.picture.rest();
    this.refresh();
    // The signs are lettered in the display font, which the page may still be loading.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => this.refresh());
  }

  /** Something on show may have changed. */
  refresh(): void {
    this.#session.host.requestUpdate();
    this.picture.invalidate();
    this.#remeasure();
  }

  /** Lets go of the GL and audio contexts until they are next needed. */
  rest(): void {
    const { wasm, speaker, sharing, phase, host } = this.#session;
    if (this.picture.stage.live) {
      this.loop.stop();
      // It may have had too few frames to draw the monsters' buttons.
      while (wasm && phase === 'home' && this.loop.seen && this.picture.drawThumbnail(wasm)) host.requestUpdate();
    }
    this.picture.rest(wasm);
    // A round that is waiting keeps its sound, which its clip needs.
    if ((phase === 'paused' || phase === 'ready') && host.isConnected) return;
    if (phase === 'result') sharing.stop();
    speaker.close();
  }

  #remeasure(): void {
    this.#measured = false;
    this.loop.wake();
  }

  #frame(ms: number): boolean {
    const session = this.#session;
    const { wasm, phase, host } = session;
    const { layout, picture } = this;
    if (!this.#measured) {
      if (layout.measure()) {
        host.requestUpdate();
        return true;
      }
      if (!wasm) return false;
      this.#measured = true;
      [picture.width, picture.height] = layout.viewport;
      wasm.setViewport(...layout.viewport);
    }
    if (!wasm) return false;

    const paused = phase === 'paused';
    const shot = phase === 'home' ? Shot.Home : phase === 'result' ? Shot.Result : Shot.Play;
    if (session.inRound) session.controls.send(wasm);
    const cues = wasm.advance(paused ? 0 : ms, shot, layout.reducedMotion);
    if (session.inRound) session.hear(wasm, cues, ms);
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
      picture.rest(wasm);
    }
    if (!warm) this.loop.skipGap();
    else if (!busy) picture.pacer.addFrame(ms);
    return !!canvas && !paused;
  }
}
