// What a player can take away from a round: the challenge link, the score card and the clip.
import { copyText, download, shareNatively, toFile, toPng, Url, windowOf } from 'og-core';
import { paintCard } from './card.ts';
import { challengeLink, emojiGrid } from './challenge.ts';
import { Clip } from './clip.ts';
import { Subject } from './engine.ts';
import { MONSTERS } from './inputs.ts';
import { Gauge } from './reading.ts';
import { track } from './referee.ts';
import type { Session } from './session.ts';
import type { MessageKey } from './text/en.ts';
import { blockName, resultTitle } from './text/phrases.ts';
import type { ExportKind } from './types.ts';

/** The clip runs on past the round's end, for the last building to fall. */
const CLIP_TAIL_MS = 1300;

/** Each round has its own, so that nothing that finishes late can reach the next round's screen. */
export class Sharing {
  /** What came of the last button: a message, with any text to copy by hand or picture to save by hand. */
  notice?: MessageKey;
  fallback?: string | HTMLElement;
  /** Set once a recording has ended with something in it. */
  clipFile?: Blob;
  /** The round was filmed to its end, so the result keeps a place for the clip's buttons, whatever comes of it. */
  clipExpected = false;
  clipFailed = false;

  readonly #session: Session;
  #clip?: Clip;
  #tailMs = 0;
  #downloadUrl = '';
  /** A share sheet is open, or a file is being made. */
  #busy = false;

  constructor(session: Session) {
    this.#session = session;
  }

  startClip(): void {
    const { link, picture, speaker, host } = this.#session;
    if (link.get('recording') === 'off') return;
    try {
      this.#clip = new Clip(picture.width / picture.height, picture.struggling, picture.palette.look, speaker.tracks());
      void this.#clip.recorder.file.then((file) => {
        // A clip that was cut off before the round's end isn't offered.
        if (this.clipExpected) this.clipFile = file;
        this.clipFailed = !this.clipFile;
        host.requestUpdate();
      });
    } catch {
      // With no recorder there is no clip button.
    }
  }

  film(canvas: HTMLCanvasElement, ms: number): void {
    const { wasm, words, phase } = this.#session;
    if (!this.#clip) return;
    const caption = `${words.say('title')} · ${wasm!.gauge(Gauge.Destroyed)}/${wasm!.gauge(Gauge.Quota)}`;
    this.#clip.addFrame(canvas, ms, words.number(wasm!.gauge(Gauge.Score)), caption);
    if (phase === 'result' && (this.#tailMs += ms) > CLIP_TAIL_MS) this.stop();
  }

  roundEnded(): void {
    this.clipExpected = !!this.#clip;
  }

  setPaused(paused: boolean): void {
    this.#clip?.recorder.setPaused(paused);
  }

  /** Ends any recording, and frees the last download. */
  stop(): void {
    this.#clip?.recorder.stop();
    this.#clip = undefined;
    Url.revokeObjectURL(this.#downloadUrl);
  }

  /** The link goes in the text, since iOS drops a `url` when the player picks Copy. */
  shareLink(): Promise<void> {
    const { link, words, result, host } = this.#session;
    const { round } = result!;
    const text = `${words.say('boast', round.score)}${emojiGrid(round)}\n${challengeLink(link.get('challengeUrl'), round)}`;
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
    const { link, result, host } = this.#session;
    return this.#alone(async () => {
      const card = kind === 'card' ? this.#paintCard() : undefined;
      const blob = card ? await toPng(card) : this.clipFile!;
      const filename = `monster-block-${result!.round.block}.${blob.type.split('/')[1]}`;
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
      alt: this.#session.words.say('card'),
      onerror: () => this.#tell('cardHint', card),
      src: this.#downloadUrl,
    });
  }

  #tell(notice?: MessageKey, fallback?: string | HTMLElement): void {
    this.notice = notice;
    this.fallback = fallback;
    this.#session.host.requestUpdate();
  }

  #paintCard(): HTMLCanvasElement {
    const { picture, wasm, words, lineup, result } = this.#session;
    const { round } = result!;
    return paintCard(picture.palette.look, {
      city: picture.photograph(wasm!, Subject.Platform, 1320, 860),
      monster: picture.photograph(wasm!, MONSTERS.indexOf(round.monster.id), 560, 560),
      game: words.shout(words.say('title')),
      block: lineup.recordKey ? blockName(this.#session, round) : words.say('block', `${round.block}`),
      title: words.shout(words.say(resultTitle(this.#session))),
      score: words.number(round.score),
      stats: `${words.say('buildings')} ${round.destroyed}/${round.quota} · ${words.say('bestCombo')} ${round.bestCombo}`,
    });
  }
}
