// Acts as the game's host: finds its tag, mounts it, and notes its events.
import type { EventType, GameElement, Inputs } from '../contract.ts';
import type { Hooks } from './hooks.ts';

export interface Heard {
  type: EventType;
  /** A copy, made at once. */
  detail: Record<string, unknown>;
  flags: { bubbles: boolean; composed: boolean; isCustomEvent: boolean };
  /** What the element's `state` read as at that moment, for the events that end a level. */
  state?: unknown;
}

export interface Host {
  element: GameElement;
  events: Heard[];
  /** How often a listener added just after the tag has heard `og-ready`. */
  lateReadies: number;
  findTag(): string | undefined;
  mount(tag: string | undefined, inputs: Inputs): Promise<void>;
  /** Every element in the game's shadow root, open or closed, and in those within it. */
  insides(): Element[];
  /** The text of all the style sheets in those roots. */
  styles(): string;
  /** Waits for one of the browser's own frames, whatever has become of `requestAnimationFrame`. */
  frame(): Promise<void>;
}

export function createHost(hooks: Hooks, eventTypes: EventType[]): Host {
  const MICROTASK_TURNS = 1000;
  const tags: string[] = [];
  const roots = new WeakMap<Element, ShadowRoot>();
  hooks.afterCall(CustomElementRegistry.prototype, 'define', (_, __, tag: string) => tags.push(tag));
  hooks.afterCall(Element.prototype, 'attachShadow', (element: Element, root: ShadowRoot) => roots.set(element, root));

  const rootsOf = (element: Element): ShadowRoot[] => {
    const root = roots.get(element);
    return root ? [root, ...[...root.querySelectorAll('*')].flatMap(rootsOf)] : [];
  };
  const copy = <Value>(value: Value): Value => {
    try {
      return structuredClone(value);
    } catch {
      // A proxy can't be cloned, but a host could still store it.
      return JSON.parse(JSON.stringify(value));
    }
  };

  const host: Host = {
    element: undefined!,
    events: [],
    lateReadies: 0,
    findTag() {
      const candidates = tags.filter((tag) => tag.startsWith('og-'));
      if (candidates.length < 2) return candidates[0];
      return candidates.find((tag) => 'levelCount' in document.createElement(tag)) ?? candidates.at(-1);
    },
    async mount(tag = host.findTag(), inputs) {
      if (!tag) return;
      host.element = Object.assign(document.createElement(tag), inputs);
      document.body.append(host.element);
      // A script just after the tag runs when the microtasks are done, and as a rule before the next task.
      for (let turn = 0; turn < MICROTASK_TURNS; turn++) await null;
      host.element.addEventListener('og-ready', () => host.lateReadies++);
    },
    insides: () => rootsOf(host.element).flatMap((root) => [...root.querySelectorAll('*')]),
    styles: () =>
      rootsOf(host.element)
        .flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets])
        .flatMap((sheet) => (sheet.href ? [] : [...sheet.cssRules].map((rule) => rule.cssText)))
        .join('\n'),
    frame: () =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(() => (observer.disconnect(), resolve()));
        observer.observe(document.documentElement);
      }),
  };

  for (const type of eventTypes) {
    const note = (event: Event): void => {
      const { bubbles, composed, detail } = event as CustomEvent;
      const endsLevel = type === 'og-level-complete' || type === 'og-level-fail';
      host.events.push({
        type,
        detail: copy(detail ?? {}),
        flags: { bubbles, composed, isCustomEvent: event instanceof CustomEvent },
        state: endsLevel ? copy(host.element.state) : undefined,
      });
    };
    window.addEventListener(type, note, { capture: true });
  }
  return host;
}
