// The contract's side of an element: gives each input a property and an attribute, and passes both to the link.
import type { GameState, Mode } from './contract.ts';
import { Component } from '../page/component.ts';

interface Link {
  get(name: never): unknown;
  set(name: never, value: never): void;
  get state(): GameState | null;
  set state(value: unknown);
}

export abstract class InputElement extends Component {
  /** @internal By name, `state` apart. */
  protected static inputs: object = {};

  /** @internal Makes these inputs properties of the class. */
  protected static expose(inputs: object): void {
    for (const name of Object.keys((this.inputs = inputs)) as never[]) {
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: InputElement) {
          return this.hostLink.get(name);
        },
        set(this: InputElement, value: never) {
          this.hostLink.set(name, value);
        },
      });
    }
  }

  /** `levelCount` answers to `levelcount` and to `level-count`. */
  static get observedAttributes(): string[] {
    const spellings = Object.keys(this.inputs).flatMap((name) => [name, name.replace(/[A-Z]/g, '-$&')]);
    return spellings.map((name) => name.toLowerCase());
  }

  /** `'random'` deals a fresh round each time, and `'levels'` a run that gets harder. */
  declare mode: Mode;
  /** How many levels there are, from 1 to 999. */
  declare levelCount: number;
  /** Silences the game. The player can change it too. */
  declare muted: boolean;
  /** Fixes the first random round, the run of those after it, and each level. */
  declare seed: number | undefined;
  /** The host's name for whoever is playing. Changing it starts afresh; while it stays, every save is merged. */
  declare player: string | undefined;

  /** @internal */
  declare protected hostLink: Link;

  /** The save to resume from, or null to start afresh. Reading gives a copy of the current one. */
  get state(): GameState | null {
    return this.hostLink.state;
  }

  set state(value: GameState | string | null | undefined) {
    this.hostLink.state = value;
  }

  get #inputNames(): string[] {
    return Object.keys((this.constructor as typeof InputElement).inputs);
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
