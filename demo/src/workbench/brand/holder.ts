// Holds one of the brand's files: gives it to the game, names it, and goes back to the last if the game refuses it.
import { type AnyGame, find } from '../../dom.ts';
import { filesOf, type Kind } from './files.ts';

/** An empty value is no attribute. */
export type Attributes = Record<string, string>;

export interface Holder {
  /** The attributes go with the file, and are put back with the one before. */
  give(file: File | undefined, attributes?: Attributes): void;
  show(): void;
}

/** Several files may come at once, and each may be refused. */
const MOST_EARLIER = 4;

export function setAttributes(game: AnyGame, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
}

/** `fresh` gives the attributes that a new file starts with. */
export function hold(game: AnyGame, kind: Kind, fresh: () => Attributes, edited: () => void): Holder {
  const [row, problem] = [find(`#${kind}-file`), find(`#${kind}-problem`)];
  let earlier: [File | undefined, Attributes][] = [];

  function put(file: File | undefined, attributes: Attributes): void {
    setAttributes(game, attributes);
    Reflect.set(game, kind, file);
    edited();
  }

  function give(file: File | undefined, more?: Attributes): void {
    const attributes = { ...fresh(), ...more };
    const before = Object.fromEntries(Object.keys(attributes).map((name) => [name, game.getAttribute(name) ?? '']));
    earlier = file ? [...earlier.slice(1 - MOST_EARLIER), [filesOf(game)[kind], before]] : [];
    problem.textContent = '';
    put(file, attributes);
  }

  game.addEventListener('og-error', ({ detail: { code, message } }) => {
    if (code !== 'bad-input' || !message.startsWith(`${kind} `)) return;
    problem.textContent = `${filesOf(game)[kind]?.name ?? ''}: ${message}`;
    const [file, attributes = {}] = earlier.pop() ?? [];
    put(file, attributes);
    problem.scrollIntoView({ block: 'nearest' });
  });
  find(`#${kind}-file button`).addEventListener('click', () => {
    give(undefined);
    find('#choose').focus();
  });

  return {
    give,
    show() {
      const file = filesOf(game)[kind];
      row.hidden = !file;
      find(`#${kind}-file bdi`).textContent = file?.name ?? '';
    },
  };
}

/** Keeps a text field and an attribute in step. Gives the function that shows the attribute. */
export function bindName(game: AnyGame, attribute: string, edited: () => void): () => void {
  const field = Object.assign(find<HTMLInputElement>(`#${attribute}`), { maxLength: 24 });
  field.addEventListener('input', () => {
    setAttributes(game, { [attribute]: field.value.trim() });
    edited();
  });
  return () => {
    const name = game.getAttribute(attribute) ?? '';
    if (name !== field.value.trim()) field.value = name;
  };
}
