// Finds the globals that have been added or replaced, and the patches to the browser's commonest objects and classes.

export function watchGlobals(): () => string[] {
  const classes = [
    ...[Object, Array, String, Number, Function, Promise, Date, RegExp, Map, Set, Error],
    ...[EventTarget, Event, Node, Element, HTMLElement, Document, ShadowRoot, CustomElementRegistry],
    ...[HTMLCanvasElement, CanvasRenderingContext2D, AudioContext, AudioNode],
  ];
  const objects = { document, Math, JSON, console, navigator, history, performance, customElements };
  const owners: [string, object][] = [
    ['', window],
    ...Object.entries(objects).map(([name, object]): [string, object] => [`${name}.`, object]),
    ...classes.map((owner): [string, object] => [`${owner.name}.`, owner]),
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
