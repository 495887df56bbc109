// Which key does what. An action is named by its usual key's code, and the save lists those that the player has changed.
import { Button } from '../../devices/client.ts';
import type { Kit } from '../../kit.ts';
import { keyName } from '../../views/help.ts';

export type KeyRow = [usualCode: string, label: string];
type Key = [code: string, name: string];

/** The save has these with spaces between, as text, which no back end reshapes. */
const ENTRY = /^([A-Z]\w*)=([A-Z]\w*)=(\S{1,20})$/u;
const ARROWS: Partial<Record<string, string>> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** As it is marked on this keyboard, whose layout may differ from that of the codes. */
function nameOf({ code, key }: KeyboardEvent): string {
  const isMark = /^\S$/u.test(key) && !code.startsWith('Numpad');
  return ARROWS[code] ?? (isMark ? key.toUpperCase() : code.slice(0, 20));
}

export class KeyMap {
  readonly #kit: Kit;
  readonly #more: () => KeyRow[];
  readonly #usual: Record<string, number>;
  #chosen = new Map<string, Key>();

  constructor(kit: Kit, more: () => KeyRow[]) {
    this.#kit = kit;
    this.#more = more;
    this.#usual = kit.controls.keyboard.buttons;
  }

  get rows(): KeyRow[] {
    const { game, words } = this.#kit;
    const ways = { KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right' } as const;
    return [
      ...Object.entries(ways).map(([code, way]): KeyRow => [code, words.say(way)]),
      ...[...game.buttons, ...(game.keys ?? [])]
        .filter(({ labels }) => labels[0])
        .map(({ keyCode, labels }): KeyRow => [keyCode, words.say(labels[0]!)]),
      ['Escape', words.say('pause')],
      ...this.#more(),
    ];
  }

  nameFor(usual: string): string {
    return (this.#chosen.has(usual) ? undefined : ARROWS[usual]) ?? keyName(this.#kit, usual);
  }

  /**
   * What the save should hold once this key has that action. An action that had the key takes the other's in exchange.
   * The pause never exchanges, since Esc can do nothing else, and it can't have a key that presses its own buttons.
   */
  withKey(usual: string, event: KeyboardEvent): string | undefined {
    const keyOf = (code: string): Key => this.#chosen.get(code) ?? [code, this.nameFor(code)];
    const chosen = new Map(this.#chosen);
    const other = this.rows.find(([code]) => code !== usual && keyOf(code)[0] === event.code)?.[0];
    if (usual === 'Escape' && (other || /Enter|Space/.test(event.code))) return;
    if (other === 'Escape') chosen.delete(other);
    else if (other) chosen.set(other, keyOf(usual));
    chosen.set(usual, [event.code, nameOf(event)]);
    return [...chosen].flatMap(([usual, [code, name]]) => (usual === code ? [] : `${usual}=${code}=${name}`)).join(' ');
  }

  /** Puts the keys of a save to use. Whatever can't be read is left as usual. */
  use(saved: unknown): void {
    const { keyboard } = this.#kit.controls;
    const entries = `${typeof saved === 'string' ? saved : ''}`.split(' ').map((entry) => ENTRY.exec(entry));
    const chosen = entries.flatMap((entry) =>
      entry && this.#usual[entry[1]!] ? [[entry[1]!, [entry[2]!, entry[3]!] as Key] as const] : [],
    );
    this.#chosen = new Map(chosen);
    const kept = Object.entries(this.#usual).filter(([code]) => !this.#chosen.has(code));
    const moved = chosen.map(([usual, [code]]) => [code, this.#usual[usual]!] as const);
    // Esc always pauses, so that no choice traps the keyboard.
    keyboard.buttons = { ...Object.fromEntries([...kept, ...moved]), Escape: Button.Pause };
    keyboard.names = Object.fromEntries(chosen.map(([usual, [, name]]) => [usual, name]));
    const hasArrows = !chosen.some(([usual, [code]]) => ARROWS[usual] ?? ARROWS[code]);
    const walking = [...'WASD'].map((letter) => this.nameFor(`Key${letter}`));
    if (chosen.length) keyboard.names.walk = `${walking.join(' ')}${hasArrows ? ' ↑←↓→' : ''}`;
  }
}
