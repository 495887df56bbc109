// The page that holds the game, as the game sees it: checked inputs come in, and events and saves go out.
import type { ContractDetails, ErrorCode, GameState } from '../contract/contract.ts';
import type { AnyInputs, Input } from '../contract/inputs.ts';
import type { CommonDetails, CommonTrackData } from '../contract/types.ts';
import type { Progress } from '../saves/progress.ts';
import { Loaded, Save } from '../saves/save.ts';
import type { Values as CommonValues } from './common-inputs.ts';

/** A feature's inputs go by any other name. */
type Values = CommonValues & Record<string, unknown>;
/** `newPlayer` is true when another player's save has replaced the last. */
type Changed = (name: string, newPlayer?: boolean) => void;

export class Host<Details extends CommonDetails = CommonDetails> {
  readonly save: Save;
  readonly #element: HTMLElement;
  readonly #gameId: string;
  readonly #inputs: AnyInputs;
  readonly #changed: Changed;
  /** What the host last set, as it was given and as it was understood. */
  readonly #raw: Partial<Values> = {};
  readonly #given: Partial<Values> = {};
  /** The host's values that a player's choice has replaced. */
  readonly #overruled: Partial<Values> = {};
  /** The last state set. An object is held weakly, and only to know it again. */
  #lastState: unknown;
  #lastStatePlayer?: string;
  /** Errors wait here until the game has started, so that a listener added just after the tag hears them. */
  #heldErrors?: ContractDetails['og-error'][] = [];

  constructor(element: HTMLElement, gameId: string, inputs: AnyInputs, changed: Changed) {
    this.#element = element;
    this.#gameId = gameId;
    this.#inputs = inputs;
    this.#changed = changed;
    this.save = new Save(gameId);
  }

  /** The host's value, else the player's saved one, else the default. */
  get<Name extends keyof Values>(name: Name): Values[Name] {
    const { initial, follow } = this.#inputs[name] as Input<Values[Name]>;
    return (this.chosen(name) ?? follow?.((other) => this.get(other)) ?? initial)!;
  }

  /** The same, with no default. */
  chosen<Name extends keyof Values>(name: Name): Values[Name] | undefined {
    const { parse, isSetting, fixedBy } = this.#inputs[name] as Input<Values[Name]>;
    const isFixed = fixedBy && this.#given[fixedBy] !== undefined;
    const saved = isFixed ? this.#overruled[name] : isSetting ? (this.save.progress.extra[name] as unknown) : null;
    return this.#given[name] ?? (saved == null ? undefined : parse(saved));
  }

  set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    if (Object.is(this.#raw[name], value)) return;
    const input = this.#inputs[name] as Input<Values[Name]>;
    const last = this.#given[name];
    const parsed = value == null ? undefined : input.parse(value, last);
    const isBad = parsed === undefined && (value ?? '') !== '';
    this.#raw[name] = value;
    this.#overruled[name] = undefined;
    if (last && parsed === last) return;
    this.#given[name] = isBad ? input.instead : parsed;
    this.#changed(name, name === 'player' && this.#switchPlayer());
    if (isBad) this.report('bad-input', `${name} must be ${input.expected}`);
  }

  #switchPlayer(): boolean {
    const { player } = this.#given;
    const wentWithIt = this.save.turn.loose !== undefined;
    if (!this.save.setPlayer(player)) return false;
    if (wentWithIt) this.#lastStatePlayer = player;
    this.#endTurnSoon();
    // The same value may be set again if it is null, this player's own, or a guest's that is to move to the account.
    if (this.#lastState === null || (this.#lastStatePlayer ?? player) === player) this.#lastState = undefined;
    return true;
  }

  #endTurnSoon(): void {
    setTimeout(() => {
      const { owed } = this.save.turn;
      this.save.turn = {};
      if (owed) this.emitState();
    });
  }

  /** The player's change to a setting. It outranks the host's until the host sets another. */
  choose<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    this.#overruled[name] ??= this.#given[name];
    this.#raw[name] = this.#given[name] = undefined;
    this.remember(name, value, () => this.#changed(name));
  }

  /** Puts a player's choice in the save. The host is told last, and not before it has set a state. */
  remember(name: string, value: unknown, apply: () => void): void {
    this.save.progress.remember(name, value);
    apply();
    if (this.save.given) this.emitState();
  }

  /** Null before there is anything to tell, and while the host's own can't be read. */
  get state(): GameState | null {
    const { save } = this;
    if (save.refused || (this.#heldErrors && !save.given)) return null;
    return save.progress.toState(this.get('mode') === 'levels' ? this.get('levelCount') : 1);
  }

  set state(value: unknown) {
    const last = this.#lastState;
    if (value === undefined || Object.is(value, last instanceof WeakRef ? last.deref() : last)) return;
    let loaded, problem;
    try {
      loaded = this.save.load(value);
    } catch (error) {
      problem = error;
    }
    if (loaded === Loaded.Ignored) return;
    this.#lastState = Object(value) === value ? new WeakRef(value as object) : value;
    this.#lastStatePlayer = this.#given.player;
    this.#endTurnSoon();
    this.#changed('state', loaded === Loaded.NewPlayer);
    if (problem) this.report('bad-state', `state can't be read: ${(problem as Error).message}`);
  }

  emit<Name extends keyof Details & string>(name: Name, detail: Details[Name]): void {
    this.#element.dispatchEvent(
      new CustomEvent(name, { bubbles: true, composed: true, detail: { gameId: this.#gameId, ...detail } }),
    );
  }

  track<Name extends keyof CommonTrackData>(name: Name, data: CommonTrackData[Name]): void {
    this.emit('og-track', { name, data });
  }

  /** With arguments, it sends a state that was read earlier, though its `owner` may have left since. */
  emitState(state = this.state, owner: Progress = this.save.progress): void {
    const { save } = this;
    if (owner === save.progress) save.turn = {};
    else save.turn.leaving = owner;
    if (state) this.emit('og-state-change', { state });
  }

  report(code: ErrorCode, message: string): void {
    if (this.#heldErrors) this.#heldErrors.push({ code, message });
    else this.emit('og-error', { code, message });
  }

  /** Call once the game has started, or failed to. */
  open(): void {
    const held = this.#heldErrors ?? [];
    this.#heldErrors = undefined;
    for (const { code, message } of held) this.report(code, message);
  }
}
