// What a player can take away from a round: the challenge link, the score card and the clip.
import { copyText, download, shareNatively, toPng } from 'og-core';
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
  fallback?: string | HTMLCanvasElement;
  /** Set once a recording has ended with something in it. */
  clipFile?: Blob;

  readonly #session: Session;
  #clip?: Clip;
  #tailMs = 0;
  #downloadUrl = '';

  constructor(session: Session) {
    this.#session = session;
  }

  startClip(): void {
    const { link, picture, speaker, host } = this.#session;
    if (link.get('recording') === 'off') return;
    try {
      this.#clip = new Clip(
        picture.width / picture.height,
        picture.struggling,
        picture.palette.interface(),
        speaker.tracks(),
      );
      void this.#clip.recorder.file.then((file) => {
        // A clip that was cut off before the round's end isn't offered.
        if (this.#tailMs) this.clipFile = file;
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

  setPaused(paused: boolean): void {
    this.#clip?.recorder.setPaused(paused);
  }

  /** Ends any recording, and frees the last download. */
  stop(): void {
    this.#clip?.recorder.stop();
    this.#clip = undefined;
    URL.revokeObjectURL(this.#downloadUrl);
  }

  async shareLink(): Promise<void> {
    const { link, words, result } = this.#session;
    const { round } = result!;
    const url = challengeLink(link.get('challengeUrl'), round);
    const text = words.say('boast', round.score) + emojiGrid(round);
    const whole = `${text}\n${url}`;
    const shared = await shareNatively({ text, url });
    if (shared === undefined) return;
    const method = shared ? 'native' : (await copyText(whole)) ? 'clipboard' : 'text';
    if (method === 'text') this.#tell('copyThis', whole);
    else this.#tell(shared ? undefined : 'copied');
    track(link, 'share', { kind: 'link', method });
  }

  /** Shares it if `natively` and the browser agrees, and otherwise downloads it. */
  async offer(kind: ExportKind, natively: boolean): Promise<void> {
    const { link, result } = this.#session;
    const card = kind === 'card' ? this.#paintCard() : undefined;
    const blob = card ? await toPng(card) : this.clipFile!;
    const filename = `monster-block-${result!.round.block}.${blob.type.split('/')[1]}`;
    const file = new File([blob], filename, { type: blob.type });
    const shared = natively && (await shareNatively({ files: [file] }));
    if (shared) track(link, 'share', { kind, method: 'native' });
    if (shared !== false) return;

    URL.revokeObjectURL(this.#downloadUrl);
    this.#downloadUrl = download(file);
    this.#tell(card ? 'cardHint' : 'clipHint', card);
    link.emit('og-export', { kind, blob, filename });
    track(link, 'export', { kind });
  }

  #tell(notice?: MessageKey, fallback?: string | HTMLCanvasElement): void {
    this.notice = notice;
    this.fallback = fallback;
    this.#session.host.requestUpdate();
  }

  #paintCard(): HTMLCanvasElement {
    const { picture, wasm, words, lineup, result } = this.#session;
    const { round } = result!;
    return paintCard(picture.palette.interface(), {
      city: picture.photograph(wasm!, Subject.Platform, 1320, 860),
      monster: picture.photograph(wasm!, MONSTERS.indexOf(round.monster.id), 560, 560),
      game: words.shout(words.say('title')),
      block: lineup.recordKey ? blockName(this.#session, round) : words.say('block', `${round.block}`),
      title: words.shout(words.say(resultTitle(result!))),
      score: words.number(round.score),
      stats: `${words.say('buildings')} ${round.destroyed}/${round.quota} · ${words.say('bestCombo')} ${round.bestCombo}`,
    });
  }
}
