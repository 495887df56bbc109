// What the two elements share: the inputs that name an arcade and a visitor, and the way that a fault reaches the host.
import { LitElement, type PropertyDeclarations, type PropertyValues, unsafeCSS } from 'lit';
import { version } from '../../../package.json';
import { findHome } from './home.ts';
import type { Token } from './keeping/account.ts';
import { type Complaint, Server } from './line/server.ts';
import styles from './shell/styles.css';

/** People type an address with spaces round it, or with no scheme or no last slash. */
function addressOf(text: string): string | undefined {
  try {
    const isBare = /^([\w-]+\.)+[\w-]+(:\d+)?(\/|$)|^localhost\b/.test(text);
    const { protocol, origin, pathname } = new URL(isBare ? `//${text}` : text, document.baseURI);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/*$/, '/') : undefined;
  } catch {
    return undefined;
  }
}

export abstract class ArcadeElement extends LitElement {
  /** The version of the release that this script is from. */
  static readonly version: string = version;

  static override properties: PropertyDeclarations = {
    server: {},
    token: {},
    league: {},
    contest: {},
    messages: { attribute: false },
  };

  static override styles = [unsafeCSS(styles)];

  /** The arcade's address. By default it is where the script came from. */
  declare server: string | undefined;
  /** A signed-in visitor's JWT, or a function that resolves to a fresh one. */
  declare token: Token | undefined;
  /** The id of the league whose board shows first. It is `league` in the league's link. */
  declare league: string | undefined;
  /** The id of a contest that the arcade's staff have made. */
  declare contest: string | undefined;
  /** Overrides for any text. */
  declare messages: Partial<Record<string, string>> | undefined;

  #life?: AbortController;
  readonly #told = new Set<string>();

  /** @internal Begins all that the element does, which lasts until the signal. */
  protected abstract start(signal: AbortSignal): void;

  /** @internal */
  protected restart(): void {
    this.#life?.abort();
    this.#life = this.isConnected ? new AbortController() : undefined;
    if (this.#life) this.start(this.#life.signal);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // One that is only being moved carries on.
    queueMicrotask(() => this.isConnected || this.restart());
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (this.isConnected && (!this.#life || ['server', 'game'].some((name) => changed.has(name)))) this.restart();
  }

  /** @internal With `none`, or with no address that could be one, it gives nothing. */
  protected findServer(): Server | undefined {
    const text = `${this.server ?? ''}`.trim();
    if (text.toLowerCase() === 'none') return;
    // An arcade also serves its scripts from a folder that is named for their version.
    const url = addressOf(text || findHome()?.replace(`/${version}/`, '/') || 'no:');
    if (url) return new Server(url, this.complain);
    this.complain('bad-server', `server must be an arcade's address, such as https://arcade.example, or none.`);
  }

  /** @internal */
  protected emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal Each thing is said once. Whoever pasted the tag may have no listener, so the console has it too. */
  protected readonly complain = (code: Complaint['code'], message: string): void => {
    if (this.#told.has(message)) return;
    this.#told.add(message);
    console.warn(`<${this.localName}> ${message}`);
    // A listener that is added just after the tag hears it.
    setTimeout(() => this.emit('og-error', { code, message }));
  };
}
