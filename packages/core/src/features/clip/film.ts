// One round's clip. It is filmed as the round is played or, where that would slow the game, later from its replay.
import { CommonGauge, Subject } from '../../../generated/bridge.ts';
import type { Gauges } from '../../engine/readout.ts';
import type { Kit } from '../../kit.ts';
import { LOW_STEP } from '../../picture/picture.ts';
import { Camera } from './camera.ts';
import { Highlight } from './highlight.ts';
import { canRecord } from './recorder.ts';
import { Rerun } from './rerun.ts';
import { soundtrack } from './soundtrack.ts';

/** The clip runs on past the round's end, for its last move to play out. */
const TAIL_MS = 1300;
/** A whole platform would leave most of an upright clip empty, so it is shot this wide for its height, and cropped. */
const NARROWEST_SHOT = 0.95;

export const enum Status {
  /** There is no clip, and no button for one. */
  None,
  /** The round is being filmed as it is played. */
  Rolling,
  /** It can be filmed from the replay, when the player asks. */
  Deferred,
  /** Its file is being made. */
  Coming,
  Ready,
  /** The recorder gave nothing. Its buttons keep their place, so that no other moves. */
  Failed,
}

export class Film {
  status = Status.None;
  file?: Blob;
  rerun?: Rerun;
  readonly #kit: Kit;
  readonly #highlight: Highlight;
  #camera?: Camera;
  /** By reel. Only the best so far and the one under way are kept. */
  #reels: Promise<Blob | undefined>[] = [];
  #tailMs = 0;
  /** Is told when a rerun has given a file. */
  #filmed?: () => void;

  constructor(kit: Kit, reelMs: number) {
    this.#kit = kit;
    this.#highlight = new Highlight(reelMs);
  }

  start(): void {
    this.status = this.#roll(0) ? Status.Rolling : Status.None;
  }

  /** Leaves the filming until after the round. */
  defer(): void {
    this.drop();
    if (canRecord()) this.status = Status.Deferred;
  }

  /** Throws away a clip that was cut off before its end. */
  drop(): void {
    if (this.rerun || this.status === Status.Rolling) {
      this.status = this.rerun ? Status.Deferred : Status.None;
      this.#reels = [];
      this.#endRerun();
    }
    this.#cut();
  }

  /** Call for each frame of the round, or of its rerun. */
  follow(cues: number, gauges: Gauges): void {
    const [highlight, playedMs] = [this.#highlight, gauges[CommonGauge.PlayedMs]!];
    if (this.rerun) {
      if (this.rerun.follow(cues, playedMs)) void this.#wrap();
    } else if (highlight.follow(playedMs, gauges[CommonGauge.Score]!) && this.status === Status.Rolling) {
      this.#cut();
      for (const reel of this.#reels.keys())
        if (reel !== highlight.best && reel !== highlight.reel - 1) delete this.#reels[reel];
      if (!this.#roll(highlight.reel)) this.status = Status.None;
    }
  }

  /** Call when the result comes. */
  roundEnded(): void {
    if (this.status === Status.Rolling) void this.#wrap();
    else if (!this.#kit.result!.replay) this.status = Status.None;
  }

  /** Films the best reel from the replay, and calls `filmed` once there is a file. */
  filmReplay(filmed: () => void): void {
    if (this.rerun || this.status !== Status.Deferred) return;
    const { best, reelMs, reel } = this.#highlight;
    this.#filmed = filmed;
    this.#kit.speaker.unlock();
    this.rerun = new Rerun(this.#kit, best && best * reelMs, best < reel ? (best + 1) * reelMs : Infinity);
    if (this.#roll(best)) return;
    this.#endRerun();
    this.status = Status.Failed;
  }

  addFrame(canvas: HTMLCanvasElement, ms: number, caption: (gauges: Gauges) => string): void {
    const { words, readout, projector } = this.#kit;
    const camera = this.#camera;
    if (camera?.isDue(ms)) {
      const source = (this.status === Status.Coming && this.#closingShot(camera, canvas.height)) || canvas;
      camera.addFrame(
        source,
        words.number(readout.gauges[CommonGauge.Score]!),
        caption(readout.gauges),
        projector.picture.stamp,
      );
    }
    if (this.status === Status.Coming && (this.#tailMs += ms) > TAIL_MS) this.#cut();
  }

  setPaused(paused: boolean): void {
    this.#camera?.recorder.setPaused(paused);
  }

  /** The player's picture makes way for the result, which the clip doesn't have. So its tail is a shot of its own. */
  #closingShot({ aspect }: Camera, height: number): HTMLCanvasElement | undefined {
    const { projector, lease } = this.#kit;
    const width = Math.round(height * Math.max(aspect, NARROWEST_SHOT));
    return projector.picture.photograph(lease.wasm!, Subject.Platform, 0, width, height);
  }

  /** Says whether the browser would record. */
  #roll(reel: number): boolean {
    const { host, speaker, projector } = this.#kit;
    const { picture } = projector;
    const isCheap = host.get('quality') === 'auto' && picture.pacer.step > LOW_STEP;
    try {
      this.#camera = new Camera(picture.width / picture.height, isCheap, picture.palette.look, soundtrack(speaker));
      return !!(this.#reels[reel] = this.#camera.recorder.file);
    } catch {
      return false;
    }
  }

  #cut(): void {
    this.#camera?.recorder.stop();
    this.#camera = undefined;
  }

  /** All has been filmed but the tail. The file comes once the camera has stopped. */
  async #wrap(): Promise<void> {
    const [reels, { best }] = [this.#reels, this.#highlight];
    if (this.rerun && !this.rerun.hasEnded) this.#cut();
    [this.status, this.#tailMs] = [Status.Coming, 0];
    const last = await reels.at(-1);
    const file = (await reels[best]) ?? last;
    // It was dropped meanwhile.
    if (reels !== this.#reels) return;
    // Only now, since a player who saw the result would take the filming to be done, and leave.
    this.#endRerun();
    this.file = file;
    this.status = this.file ? Status.Ready : Status.Failed;
    this.#kit.element.requestUpdate();
    if (this.file) this.#filmed?.();
  }

  #endRerun(): void {
    const { rerun } = this;
    this.rerun = undefined;
    rerun?.finish();
  }
}
