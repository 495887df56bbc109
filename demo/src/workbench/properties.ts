// A field for each simple property. It sets the attribute, which the snippet can then show.
import { find, findAll, type MonsterBlock } from '../dom.ts';

type Field = HTMLInputElement | HTMLSelectElement;

/** The player can change these in the game too. */
const SETTINGS = ['monster', 'locale', 'muted'];

const attributeOf = (field: Field): string => field.name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function offerProperties(game: MonsterBlock, changed: () => void): void {
  const form = find<HTMLFormElement>('#properties');
  const fields = findAll<Field>('#properties [name]');
  const read = (field: Field): string => (field.value = `${game[field.name as keyof MonsterBlock] ?? ''}`);

  fields.forEach(read);
  form.addEventListener('change', (event) => {
    const field = event.target as Field;
    if (field.value) game.setAttribute(attributeOf(field), field.value);
    else game.removeAttribute(attributeOf(field));
    read(field);
    changed();
  });
  game.addEventListener('og-state-change', () => {
    for (const field of fields.filter(({ name }) => SETTINGS.includes(name))) {
      if (field.value !== read(field)) game.setAttribute(attributeOf(field), field.value);
    }
    changed();
  });
}
