// The base of every og- game's element: gives each input a property and an attribute, and passes both to the link.
import type { GameState, Mode } from './contract.ts';
import { Component } from './page/component.ts';

interface Link {
  get(name: never): unknown;
  set(name: never, value: never): void;
  get state(): GameState | null;
  set state(value: unknown);
}

export abstract class GameElement extends Component {
  /** @internal The inputs' names, `state` apart. */
  protected static inputNames: string[] = [];

  /** @internal Makes these inputs properties of the class. */
  protected static expose(inputs: object): void {
    for (const name of (this.inputNames = Object.keys(inputs)) as never[]) {
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement) {
          return this.hostLink.get(name);
        },
        set(this: GameElement, value: never) {
          this.hostLink.set(name, value);
        },
      });
    }
  }

  /** `levelCount` answers to `levelcount` and to `level-count`. */
  static get observedAttributes(): string[] {
    const spellings = this.inputNames.flatMap((name) => [name, name.replace(/[A-Z]/g, '-$&')]);
    return spellings.map((name) => name.toLowerCase());
  }

  /** `'random'` is a score attack on one block, and `'levels'` a run of races. */
  declare mode: Mode;
  /** How many levels there are, from 1 to 999. */
  declare levelCount: number;
  /** Silences the game. The player can change it too. */
  declare muted: boolean;
  /** Fixes the first block, the run of New blocks and each level. */
  declare seed: number | undefined;
  /** The host's name for whoever is playing. Changing it starts afresh; while it stays, every save is merged. */
  declare player: string | undefined;

  /** @internal */
  protected abstract hostLink: Link;

  /** The save to resume from, or null to start afresh. Reading gives a copy of the current one. */
  get state(): GameState | null {
    return this.hostLink.state;
  }

  set state(value: GameState | string | null | undefined) {
    this.hostLink.state = value;
  }

  get #inputNames(): string[] {
    return (this.constructor as typeof GameElement).inputNames;
  }

  attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const name = this.#inputNames.find((input) => input.toLowerCase() === attribute.replace('-', ''));
    this.hostLink.set(name as never, value as never);
  }

  override connectedCallback(): void {
    // A property set before the element was defined hides the class's own, until it is set again through that.
    const properties = this as unknown as Record<string, unknown>;
    for (const name of [...this.#inputNames, 'state']) {
      if (!Object.hasOwn(this, name)) continue;
      const value = properties[name];
      delete properties[name];
      properties[name] = value;
    }
    super.connectedCallback();
  }
}

/** Does nothing where there is no DOM, or where the script has been loaded before. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}
