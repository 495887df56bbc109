// A field for each simple property. It sets the attribute, which the snippet can then show.
import { find, findAll, type MonsterBlock } from '../dom.ts';

type Field = HTMLInputElement | HTMLSelectElement;

/** The player can change these in the game too. */
const SETTINGS = ['monster', 'locale', 'muted', 'ghosts'];

const attributeOf = (field: Field): string => field.name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function offerProperties(game: MonsterBlock, changed: () => void): void {
  const form = find<HTMLFormElement>('#properties');
  const fields = findAll<Field>('#properties [name]');
  const read = (field: Field): string => (field.value = `${game[field.name as keyof MonsterBlock] ?? ''}`);
  const write = (field: Field, value: string): void =>
    value ? game.setAttribute(attributeOf(field), value) : game.removeAttribute(attributeOf(field));

  fields.forEach(read);
  form.addEventListener('change', (event) => {
    const field = event.target as Field;
    const entered = field.value;
    write(field, entered);
    // The game may have refused the value, or rounded or trimmed it. The attribute keeps only what it took.
    const taken = read(field);
    if (entered && taken !== entered) write(field, taken);
    // One default can follow from another property.
    fields.forEach(read);
    changed();
  });
  game.addEventListener('og-state-change', () => {
    for (const field of fields.filter(({ name }) => SETTINGS.includes(name))) {
      if (field.value !== read(field)) write(field, field.value);
    }
    changed();
  });
}
