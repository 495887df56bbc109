// Types outside the game's element, and notes what the game does about it.
import type { Hooks } from './hooks.ts';
import type { Host } from './host.ts';
import type { Listening } from './listeners.ts';

/** Gives the way to type, which describes all that was wrong. */
export function watchKeys(hooks: Hooks, host: Host, listeners: () => Listening[]): () => Promise<string[]> {
  const NAMED = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Enter: 13, Escape: 27, Backspace: 8 };
  const keys = [
    ...Object.entries(NAMED).map(([key, keyCode]) => ({ key, code: key, keyCode })),
    { key: ' ', code: 'Space', keyCode: 32 },
    ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'].map((name) => ({
      key: name.toLowerCase(),
      code: `${name < 'A' ? 'Digit' : 'Key'}${name}`,
      keyCode: name.charCodeAt(0),
    })),
  ];

  /** How often the game has asked where a key was aimed, or what has focus. */
  let looks = 0;
  const look = (): number => looks++;
  const lookAtKey = (event: unknown): unknown => event instanceof KeyboardEvent && look();
  hooks.onAccess(Event.prototype, 'target', lookAtKey);
  hooks.afterCall(Event.prototype, 'composedPath', lookAtKey);
  hooks.afterCall(Element.prototype, 'matches', look);
  for (const { prototype } of [Document, ShadowRoot]) hooks.onAccess(prototype, 'activeElement', look);

  /** Says whether the game kept the key from the page, or answered it with an event or a change to its screen. */
  async function isTaken(target: Element, key: KeyboardEventInit): Promise<boolean> {
    let hasChanged = false;
    const [earlier, screen] = [host.events.length, new MutationObserver(() => (hasChanged = true))];
    for (const root of host.roots())
      screen.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    const kept = ['keydown', 'keypress', 'keyup'].filter((type) => {
      const event = new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true, composed: true });
      let arrived = false;
      const arrive = (): boolean => (arrived = true);
      addEventListener(type, arrive);
      target.dispatchEvent(event);
      removeEventListener(type, arrive);
      return event.defaultPrevented || !arrived;
    });
    await host.microtasks();
    screen.disconnect();
    return kept.length > 0 || hasChanged || host.events.length > earlier;
  }

  async function findTaken(target: Element, where: string): Promise<string[]> {
    // A game may pause when it loses focus.
    await host.microtasks();
    const taken = [];
    for (const key of keys) if (await isTaken(target, key)) taken.push(key.code);
    return taken.length ? [`${where}, it takes ${taken.join(', ')}`] : [];
  }

  /** A listener that never asks where a key was typed can't tell the page's from its own, whatever it does with them. */
  function isBlind({ target, type, listener }: Listening, field: Element): boolean {
    const earlier = looks;
    for (const key of keys) {
      const event = new KeyboardEvent(type, key);
      const hear = (): void => ('handleEvent' in listener ? listener.handleEvent(event) : listener.call(target, event));
      field.addEventListener(type, hear, { once: true });
      field.dispatchEvent(event);
    }
    return looks === earlier;
  }

  return async () => {
    const outside = listeners().filter(({ type }) => type.startsWith('key'));
    if (!outside.length) return [];
    const field = document.body.appendChild(document.createElement('input'));
    field.toggleAttribute('data-host');
    field.focus({ preventScroll: true });
    const inField = await findTaken(field, "from a field of the page's");
    // A key that is let go outside the game must still stop being held.
    const blind = outside.filter((listening) => listening.type !== 'keyup' && isBlind(listening, field));
    field.remove();
    const onPage = await findTaken(document.body, 'while nothing has focus');
    return [...blind.map(({ what }) => `${what} never looks at where a key was typed`), ...inField, ...onPage];
  };
}
