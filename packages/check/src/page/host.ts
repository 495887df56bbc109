// Acts as the game's host: finds its tag, mounts it, gives it inputs, and notes its events.
import type { EventType, GameElement, Inputs } from '../contract.ts';
import type { Hooks } from './hooks.ts';

export interface Heard {
  type: EventType;
  /** A copy, made at once. */
  detail: Record<string, unknown>;
  flags: { bubbles: boolean; composed: boolean; isCustomEvent: boolean; isFromTheElement: boolean };
  /** What the element's `state` read as at that moment, for the events that end a level. */
  state?: unknown;
}

export interface Host {
  element: GameElement;
  events: Heard[];
  /** How often a listener added just after the tag has heard `og-ready`. */
  lateReadies: number;
  findTag(): string | undefined;
  /** Puts a new element in the place of any other. */
  mount(tag: string | undefined, inputs: Inputs): Promise<void>;
  set(inputs: Inputs): void;
  /** The saves that the host gave, and was given, which are no longer as they were. */
  changedSaves(): Record<'given' | 'emitted', string[]>;
  /** The game's shadow root, open or closed, and those within it. */
  roots(): ShadowRoot[];
  /** Every element in those. */
  insides(): Element[];
  /** Waits for one of the browser's own frames, whatever has become of `requestAnimationFrame`. */
  frame(): Promise<void>;
  /** Waits for microtasks, in which a game may render. */
  microtasks(): Promise<void>;
  /** Waits for the next `og-level-start`, but not for a later task, by when the round might be over. */
  roundStart(): Promise<void>;
}

export function createHost(hooks: Hooks, eventTypes: EventType[]): Host {
  const MICROTASK_TURNS = 1000;
  const tags: string[] = [];
  const roots = new WeakMap<Element, ShadowRoot>();
  const saves = { given: new Map<unknown, string>(), emitted: new Map<unknown, string>() };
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
  const keep = (kept: Map<unknown, string>, save: unknown): unknown =>
    kept.has(save) || kept.set(save, JSON.stringify(save));
  const changesTo = (kept: Map<unknown, string>): string[] =>
    [...kept].map(([save, was]) => (JSON.stringify(save) === was ? '' : JSON.stringify(save))).filter(Boolean);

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
      host.element?.remove();
      const element = (host.element = document.createElement(tag));
      host.set(inputs);
      document.body.append(element);
      // A script just after the tag runs when the microtasks are done, and as a rule before the next task.
      await host.microtasks();
      element.addEventListener('og-ready', () => host.lateReadies++);
    },
    set(inputs) {
      keep(saves.given, inputs.state);
      Object.assign(host.element, inputs);
    },
    changedSaves: () => ({ given: changesTo(saves.given), emitted: changesTo(saves.emitted) }),
    roots: () => rootsOf(host.element),
    insides: () => host.roots().flatMap((root) => [...root.querySelectorAll('*')]),
    frame: () =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(() => (observer.disconnect(), resolve()));
        observer.observe(document.documentElement);
      }),
    async microtasks() {
      for (let turn = 0; turn < MICROTASK_TURNS; turn++) await null;
    },
    async roundStart() {
      await new Promise((resolve) => addEventListener('og-level-start', resolve, { capture: true, once: true }));
      await host.microtasks();
    },
  };

  for (const type of eventTypes) {
    const note = (event: Event): void => {
      const { bubbles, composed, detail, target } = event as CustomEvent;
      const endsLevel = type === 'og-level-complete' || type === 'og-level-fail';
      if (type === 'og-state-change') keep(saves.emitted, detail?.state);
      host.events.push({
        type,
        detail: copy(detail ?? {}),
        flags: {
          bubbles,
          composed,
          isCustomEvent: event instanceof CustomEvent,
          isFromTheElement: (target as Element).localName === host.element.localName,
        },
        state: endsLevel ? copy(host.element.state) : undefined,
      });
    };
    window.addEventListener(type, note, { capture: true });
  }
  return host;
}
