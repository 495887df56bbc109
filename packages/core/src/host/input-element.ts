// The contract's side of an element: gives each input a property and an attribute, and passes both to its `Host`.
import type { GameState, Mode } from '../contract/contract.ts';
import type { AnyInputs } from '../contract/inputs.ts';
import { Component } from '../page/component.ts';
import type { Host } from './host.ts';

export abstract class InputElement extends Component {
  /** @internal By name, `state` apart. */
  protected static inputs: AnyInputs = {};

  /** @internal Makes these inputs properties of the class. */
  protected static expose(inputs: AnyInputs): void {
    for (const name of Object.keys((this.inputs = inputs))) {
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: InputElement) {
          return this.kit.host.get(name);
        },
        set(this: InputElement, value: unknown) {
          this.kit.host.set(name, value);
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
  protected abstract readonly kit: { readonly host: Host };

  /** The save to resume from, or null to start afresh. Reading gives a copy of the current one. */
  get state(): GameState | null {
    return this.kit.host.state;
  }

  set state(value: GameState | string | null | undefined) {
    this.kit.host.state = value;
  }

  get #inputNames(): string[] {
    return Object.keys((this.constructor as typeof InputElement).inputs);
  }

  attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const name = this.#inputNames.find((input) => input.toLowerCase() === attribute.replace('-', ''));
    this.kit.host.set(name!, value);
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
