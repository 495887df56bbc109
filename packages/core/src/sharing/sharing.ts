// What a player can take away from a round: the challenge link, the score card and the clip.
import { CommonGauge, Subject } from '../../generated/bridge.ts';
import { challengeLink, readWord } from '../contract/challenge.ts';
import type { ExportKind } from '../contract/types.ts';
import type { Gauges } from '../game.ts';
import { Url, windowOf } from '../page/window.ts';
import { track } from '../phases/referee.ts';
import type { Table } from '../phases/table.ts';
import type { Lease } from '../picture/lease.ts';
import type { Picture } from '../picture/picture.ts';
import type { Speaker } from '../sound/speaker.ts';
import type { CommonKey } from '../text/en.ts';
import { finalScore, MEDAL_SIGNS, resultTitle, roundName, roundStory } from '../text/phrases.ts';
import { paintCard } from './card.ts';
import { Clip } from './clip.ts';
import { Highlight } from './highlight.ts';
import { copyText, download, shareNatively, toFile, toPng } from './share.ts';

/** The clip runs on past the round's end, for its last move to play out. */
const CLIP_TAIL_MS = 1300;

/** Each round has its own, so that nothing that finishes late can reach the next round's screen. */
export class Sharing {
  /** What came of the last button: a message, with any text to copy by hand or picture to save by hand. */
  notice?: CommonKey;
  fallback?: string | HTMLElement;
  /** Set once a recording has ended with something in it. */
  clipFile?: Blob;
  /** The round was filmed to its end, so the result keeps a place for the clip's buttons, whatever comes of it. */
  clipExpected = false;
  clipFailed = false;
  declare private highlight?: Highlight;

  readonly #table: Table;
  readonly #picture: Picture;
  readonly #lease: Lease;
  #clip?: Clip;
  #tailMs = 0;
  #downloadUrl = '';
  /** A share sheet is open, or a file is being made. */
  #busy = false;

  constructor(table: Table, picture: Picture, lease: Lease) {
    this.#table = table;
    this.#picture = picture;
    this.#lease = lease;
  }

  startClip(speaker: Speaker): void {
    const [{ link, host, game }, picture] = [this.#table, this.#picture];
    if (link.get('recording') === 'off') return;
    try {
      this.#clip = new Clip(picture.width / picture.height, picture.struggling, picture.palette.look, speaker.tracks());
      const { recorder } = this.#clip;
      void (game.reelMs ? (this.highlight ??= new Highlight()).pick(recorder.file) : recorder.file).then((file) => {
        // A clip that was cut off before the round's end isn't offered.
        if (this.clipExpected) this.clipFile = file;
        this.clipFailed = !this.clipFile;
        host.requestUpdate();
      });
    } catch {
      // With no recorder there is no clip button.
    }
  }

  film(canvas: HTMLCanvasElement, ms: number, shown: Gauges, speaker: Speaker): void {
    const { words, phase, game } = this.#table;
    if (!this.#clip) return;
    const caption = `${words.say('title')} · ${game.caption?.(shown, words) ?? `${shown[CommonGauge.Done]}/${shown[CommonGauge.Goal]}`}`;
    this.#clip.addFrame(canvas, ms, words.number(shown[CommonGauge.Score]!), caption);
    if (phase === 'result' && (this.#tailMs += ms) > CLIP_TAIL_MS) this.stopFilming();
    if (game.reelMs && this.highlight!.follow(ms, shown[CommonGauge.Score]!) > game.reelMs && phase === 'playing') {
      this.highlight!.cut(this.#clip!.recorder.file);
      this.stopFilming();
      this.startClip(speaker);
    }
  }

  roundEnded(): void {
    this.clipExpected = !!this.#clip;
  }

  setPaused(paused: boolean): void {
    this.#clip?.recorder.setPaused(paused);
  }

  stopFilming(): void {
    this.#clip?.recorder.stop();
    this.#clip = undefined;
  }

  /** Frees the last download too. */
  stop(): void {
    this.stopFilming();
    Url.revokeObjectURL(this.#downloadUrl);
  }

  /** The link goes in the text, since iOS drops a `url` when the player picks Copy. */
  shareLink(): Promise<void> {
    const table = this.#table;
    const { link, result, host, block, lineup, game } = table;
    const base = link.get('challengeUrl');
    // The first edition goes unsaid, unless the base names another. Any other `edition` there is the host's own.
    const edition =
      lineup.edition || game.editions?.includes(readWord(`${base}`, 'edition')!) ? table.edition : undefined;
    const challenge = { block, beat: finalScore(table), edition, ghost: result!.replay };
    const text = `${roundStory(table)}\n${challengeLink(base, challenge)}`;
    return this.#alone(async () => {
      const shared = await shareNatively(windowOf(host), { text });
      if (shared === undefined) return;
      const method = shared ? 'native' : (await copyText(windowOf(host), text)) ? 'clipboard' : 'text';
      if (method === 'text') this.#tell('copyThis', text);
      else this.#tell(shared ? undefined : 'copied');
      track(link, 'share', { kind: 'link', method });
    });
  }

  /** Shares it if `natively` and the browser agrees, and otherwise downloads it. */
  offer(kind: ExportKind, natively: boolean): Promise<void> {
    const { link, host, game, block } = this.#table;
    return this.#alone(async () => {
      const card = kind === 'card' ? this.#paintCard() : undefined;
      const blob = card ? await toPng(card) : this.clipFile!;
      const filename = `${game.slug}-${block}.${blob.type.split('/')[1]}`;
      const file = toFile(blob, filename);
      const shared = natively && (await shareNatively(windowOf(host), { files: [file] }));
      if (shared) track(link, 'share', { kind, method: 'native' });
      if (shared !== false) return;

      Url.revokeObjectURL(this.#downloadUrl);
      this.#downloadUrl = download(windowOf(host), file);
      this.#tell(card ? 'cardHint' : 'clipHint', card && this.#savable(card));
      link.emit('og-export', { kind, blob, filename });
      track(link, 'export', { kind });
    });
  }

  /** The browser refuses a second share while a sheet is open, which would look like a reason to download. */
  async #alone(task: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await task().finally(() => (this.#busy = false));
  }

  /** A long press can save an image, but not a canvas. The canvas stands in where the page's policy forbids the image. */
  #savable(card: HTMLCanvasElement): HTMLElement {
    return Object.assign(document.createElement('img'), {
      alt: this.#table.words.say('card'),
      onerror: () => this.#tell('cardHint', card),
      src: this.#downloadUrl,
    });
  }

  #tell(notice?: CommonKey, fallback?: string | HTMLElement): void {
    this.notice = notice;
    this.fallback = fallback;
    this.#table.host.requestUpdate();
  }

  #paintCard(): HTMLCanvasElement {
    const [table, picture, wasm] = [this.#table, this.#picture, this.#lease.wasm!];
    const { words, lineup, result, game } = table;
    return paintCard(picture.palette.look, {
      scenery: picture.photograph(wasm, Subject.Platform, 0, 1320, 860),
      hero: picture.photograph(wasm, Subject.Portrait, lineup.variant, 560, 560),
      heading: words.shout(words.say('title')),
      subheading: roundName(table, true),
      medal: MEDAL_SIGNS[result!.medal]!,
      title: words.shout(resultTitle(table)),
      score: words.number(finalScore(table)),
      stats: game.stats(result!.round, words).join(' · '),
    });
  }
}
