// Keeps each property and its field in step. A field sets the attribute, which the snippet can then show.
import type { AnyGame } from '../dom.ts';
import { addField } from './fields.ts';
import type { Property } from './outline.ts';

interface Binding {
  /** Shows the game's value if it has changed, and says whether it had. */
  refresh(): boolean;
  /** Makes the game's value the attribute's. */
  keep(): void;
}

const textOf = (value: unknown): string =>
  value && typeof value === 'object' ? JSON.stringify(value) : `${value ?? ''}`;

/** `pageDefault` is what this page sets in place of no value. Neither the field nor the snippet shows it. */
function bind(game: AnyGame, property: Property, pageDefault: string | undefined, edited: () => void): Binding {
  const { name, attribute, entry } = property;
  const field = addField(property);
  const read = (): string => {
    const value: unknown = Reflect.get(game, name);
    return value === pageDefault ? '' : textOf(value);
  };
  const write = (value: string): void => {
    if (value) return game.setAttribute(attribute, value);
    game.removeAttribute(attribute);
    if (pageDefault) Reflect.set(game, name, pageDefault);
  };

  write('');
  let known = (field.value = read());
  field.addEventListener('change', () => {
    const entered = field.value;
    write(entered);
    // The game may have refused the value, or rounded or trimmed it. The attribute keeps only what it took.
    known = read();
    if (entered && known !== entered) write(known);
    // JSON stays as it was typed, so that a slip in it can be put right.
    if (entry === 'json') field.setAttribute('aria-invalid', `${!!entered && !known}`);
    else field.value = known;
    edited();
  });
  return {
    refresh() {
      if (known === read()) return false;
      known = field.value = read();
      return true;
    },
    keep: () => write(known),
  };
}

/** Gives the function to call after setting an attribute in some other way. */
export function offerProperties(
  game: AnyGame,
  properties: Property[],
  pageDefaults: Record<string, string>,
  changed: () => void,
): () => void {
  const edited = (): void => {
    // One default can follow from another property.
    for (const binding of bindings) binding.refresh();
    changed();
  };
  const bindings = properties.map((property) => bind(game, property, pageDefaults[property.name], edited));
  // The player can change some of them in the game.
  const followPlayer = (): void => {
    for (const binding of bindings) if (binding.refresh()) binding.keep();
    changed();
  };
  game.addEventListener('og-state-change', followPlayer);
  // A choice that isn't saved has no event. Its picker's `input` comes just before the game takes it.
  game.addEventListener('input', () => setTimeout(followPlayer), true);
  return edited;
}
