// Keys by their position, so that every layout steers alike. It hears only what is typed in the game's own frame.

export class Keyboard<Action> {
  readonly #actions: Record<string, Action>;
  readonly #held = new Set<string>();
  /** Keys that went down in a round. Their repeats stay cancelled after it, or they would scroll or press a button. */
  readonly #claimed = new Set<string>();

  /** `actions` is by `KeyboardEvent.code`. */
  constructor(actions: Record<string, Action>) {
    this.#actions = actions;
  }

  /** Gives the action of a fresh press. */
  down(event: KeyboardEvent, inRound: boolean): Action | undefined {
    const { code, repeat } = event;
    const action = this.#actions[code];
    // While Cmd is down, macOS sends no key-up for any other key.
    if (event.metaKey) this.releaseAll();
    if (repeat && this.#claimed.has(code)) event.preventDefault();
    if (!inRound || action === undefined || event.metaKey || event.ctrlKey || event.altKey) return;
    event.preventDefault();
    this.#held.add(code);
    this.#claimed.add(code);
    return repeat ? undefined : action;
  }

  up({ code, key }: KeyboardEvent): void {
    if (key === 'Meta') this.releaseAll();
    this.#held.delete(code);
    this.#claimed.delete(code);
  }

  holds(action: Action): boolean {
    for (const code of this.#held) if (this.#actions[code] === action) return true;
    return false;
  }

  releaseAll(): void {
    this.#held.clear();
  }
}
