// A field for each of the game's custom properties, and the buttons that set them from a ready-made theme.
import { find, findAll } from '../dom.ts';
import { create } from './create.ts';
import type { Outline, Style } from './outline.ts';
import { DEFAULTS, PRESETS, type Values } from './presets.ts';

/** Sets those of the values that the game has, and unsets any that is undefined. Gives what they replaced. */
export type Dress = (values: Values) => Values;

export function offerThemes(game: HTMLElement, { slug, styles }: Outline, changed: () => void): Dress {
  const prefix = `--og-${slug}-`;
  const anyGames = (name: string): string => name.replace(prefix, '--og-game-');
  // The picture has dozens of colours, so their prefix is written once.
  find('#picture').append(create('legend', {}, `${prefix}…`));
  const fields = styles.map((style) =>
    style.initial
      ? addField('#picture', style.name.replace(prefix, ''), style)
      : addField('#interface', style.name, { ...style, initial: DEFAULTS[anyGames(style.name)] }),
  );

  for (const field of fields) {
    field.addEventListener('input', () => {
      game.style.setProperty(field.name, field.type === 'range' ? `${field.value}px` : field.value.trim());
      changed();
    });
  }
  const dress: Dress = (values) => {
    const replaced: Values = {};
    for (const field of fields.filter(({ name }) => anyGames(name) in values)) {
      const value = values[anyGames(field.name)];
      replaced[anyGames(field.name)] = game.style.getPropertyValue(field.name) || undefined;
      game.style.setProperty(field.name, value ?? null);
      field.value = (field.type === 'range' ? value?.replace('px', '') : value) ?? field.defaultValue;
    }
    changed();
    return replaced;
  };
  const bare = Object.fromEntries(fields.map(({ name }) => [anyGames(name), undefined]));
  for (const button of findAll<HTMLButtonElement>('#presets button'))
    button.addEventListener('click', () => dress({ ...bare, ...PRESETS[button.value] }));
  return dress;
}

/** A font is typed, and so is a see-through colour, which a colour picker can't hold. */
function inputFor(initial = ''): Partial<HTMLInputElement> {
  if (/^#[\da-f]{6}$/i.test(initial)) return { type: 'color', defaultValue: initial };
  if (initial.endsWith('px')) return { type: 'range', max: '28', defaultValue: initial.replace('px', '') };
  return { type: 'text', placeholder: initial };
}

function addField(group: string, label: string, { name, description, initial }: Style): HTMLInputElement {
  const field = create('input', { ...inputFor(initial), name });
  const className = field.type === 'text' ? 'typed' : '';
  find(group).append(create('label', { className, title: description.replaceAll('`', '') }, field, label));
  return field;
}
