// Hands the player what they take away from a round, and tells them what came of it.
import { html, type TemplateResult } from 'lit/html.js';
import type { ExportKind } from '../../contract/types.ts';
import type { Kit } from '../../kit.ts';
import { Url, windowOf } from '../../page/window.ts';
import type { CommonKey } from '../../text/en.ts';
import { button, Icon, icon, show, text } from '../../views/parts.ts';
import { canShareFiles, download, shareNatively, toFile } from './share.ts';

/** By element. The `sharing` feature keeps it, and the features that make files use it. */
export const outboxes = new WeakMap<Kit, Outbox>();

/** Each round has its own, so that nothing that finishes late can reach the next round's screen. */
export class Outbox {
  /** What came of the last button: a message, and anything to copy or save by hand. */
  notice?: CommonKey;
  fallback?: unknown;
  /** The address of the last download. */
  address = '';
  readonly #kit: Kit;
  /** A share sheet is open, or a file is being made. */
  #busy = false;

  constructor(kit: Kit) {
    this.#kit = kit;
  }

  /** The browser refuses a second share while a sheet is open, which would look like a reason to download. */
  async alone(task: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await task().finally(() => (this.#busy = false));
  }

  /** Shares a file if `natively` and the browser agrees. Otherwise it downloads it, and calls `downloaded`. */
  offer(kind: ExportKind, natively: boolean, make: () => Blob | Promise<Blob>, downloaded: () => void): Promise<void> {
    const { host, element, game, block } = this.#kit;
    return this.alone(async () => {
      const blob = await make();
      const filename = `${game.slug}-${block}.${blob.type.split('/')[1]}`;
      const file = toFile(blob, filename);
      const shared = natively && (await shareNatively(windowOf(element), { files: [file] }));
      if (shared) host.track('share', { kind, method: 'native' });
      if (shared !== false) return;

      this.close();
      this.address = download(windowOf(element), file);
      downloaded();
      host.emit('og-export', { kind, blob, filename });
      host.track('export', { kind });
    });
  }

  tell(notice?: CommonKey, fallback?: unknown): void {
    this.notice = notice;
    this.fallback = fallback;
    this.#kit.element.requestUpdate();
  }

  /** Frees the last download. */
  close(): void {
    Url.revokeObjectURL(this.address);
  }
}

/** One button downloads the file, and where the browser can, another shares it. */
export function fileButtons(
  { words, element }: Kit,
  kind: ExportKind,
  offer: (natively: boolean) => unknown,
  disabled?: boolean,
  className = '',
): TemplateResult {
  const name = words.say(kind);
  return html`<div class="split ${className}">
    ${button({ content: [icon(Icon.Download), text(name)], click: () => offer(false), part: kind, label: words.say('download', name), disabled })}
    ${show(canShareFiles(windowOf(element)), () => button({ content: icon(Icon.Share), click: () => offer(true), label: words.say('share', name), disabled }))}
  </div>`;
}
