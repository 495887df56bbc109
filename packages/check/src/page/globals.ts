// Finds the globals that have been added or replaced, and the patches to the browser's commonest prototypes.

export function watchGlobals(): () => string[] {
  const classes = [Object, Array, String, Number, Function, Promise, EventTarget, Node, Element, HTMLElement, Document];
  const owners: [string, object][] = [
    ['', window],
    ['document.', document],
    ['Math.', Math],
    ['JSON.', JSON],
    ...classes.map(({ name, prototype }): [string, object] => [`${name}.prototype.`, prototype]),
  ];
  const snapshot = (): Map<string, unknown> => {
    const values = new Map<string, unknown>();
    for (const [prefix, owner] of owners) {
      for (const key of Reflect.ownKeys(owner)) {
        const { get, value } = Object.getOwnPropertyDescriptor(owner, key)!;
        values.set(prefix + String(key), get ?? value);
      }
    }
    return values;
  };
  const before = snapshot();
  return () =>
    [...snapshot()]
      .filter(([name, value]) => !before.has(name) || !Object.is(before.get(name), value))
      .map(([name]) => name);
}
