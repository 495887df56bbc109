// The part of LitElement that a game needs, over Lit's templates: a styled shadow root, controllers, and one render for
// all the changes of a task. Reactive properties and the rest would cost over 2,000 gzip bytes.
import type { ReactiveController } from 'lit';
import { render } from 'lit/html.js';

/** What a controller sees of its element. */
export interface Owner extends HTMLElement {
  addController(controller: ReactiveController): void;
  requestUpdate(): void;
  readonly updateComplete: Promise<boolean>;
}

/** A style sheet belongs to one document, and is dropped from an element that leaves it. */
const sheets = new WeakMap<object, Record<string, CSSStyleSheet>>();

/** A server can import the module, though it has no DOM. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export abstract class Component extends Base {
  /** @internal */
  protected static styleText = '';

  readonly #controllers: ReactiveController[] = [];
  #updating?: Promise<boolean>;

  /** Resolves once what has changed so far is rendered. */
  get updateComplete(): Promise<boolean> {
    return this.#updating ?? Promise.resolve(true);
  }

  addController(controller: ReactiveController): void {
    this.#controllers.push(controller);
  }

  requestUpdate(): void {
    this.#updating ??= Promise.resolve().then(() => {
      this.#updating = undefined;
      // Nothing is rendered before the first connection.
      if (this.shadowRoot) this.update();
      return !this.#updating;
    });
  }

  connectedCallback(): void {
    const { styleText } = this.constructor as typeof Component;
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    const view = this.ownerDocument.defaultView;
    if (view) {
      const own = sheets.get(view.document) ?? {};
      sheets.set(view.document, own);
      if (!own[styleText]) (own[styleText] = new view.CSSStyleSheet()).replaceSync(styleText);
      root.adoptedStyleSheets = [...new Set([own[styleText], ...root.adoptedStyleSheets])];
    }
    this.requestUpdate();
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  disconnectedCallback(): void {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  /** @internal */
  protected abstract render(): unknown;

  /** @internal */
  protected update(): void {
    render(this.render(), this.shadowRoot!);
    for (const controller of this.#controllers) controller.hostUpdated?.();
  }
}
