// Works the game's buttons and pickers, which no driver does, so that what they do outside the game is seen too.
import type { Host } from './host.ts';

export interface Controls {
  /** Works one that is on show and hasn't been worked, and says whether there was one. */
  workNext(): Promise<boolean>;
  /** Takes those on show now for the ones that a new element has. */
  noteFirstScreen(): void;
  /** Whether some of those went before their turn came. */
  missedAny(): boolean;
}

export function createControls(host: Host): Controls {
  const ROLES = ['button', 'checkbox', 'menuitem', 'menuitemradio', 'option', 'radio', 'switch', 'tab'];
  const CONTROLS = `button, select, input, summary, [part~=button], ${ROLES.map((role) => `[role=${role}]`)}`;
  /** Of a picker's options, and of controls that differ only in their place, such as a board's cells. */
  const MOST_ALIKE = 8;
  const worked = new Set<string>();
  let first: string[] = [];

  const isClickable = (node: Element | null): boolean => !!node && getComputedStyle(node).cursor === 'pointer';

  /** By a name that outlasts a new element, and a change of language. A link is the player's own way out. */
  function onShow(): Map<string, HTMLElement> {
    const [found, counts] = [new Map<string, HTMLElement>(), new Map<string, number>()];
    for (const node of host.insides()) {
      if (!(node instanceof HTMLElement) || node.closest('a[href], [inert], :disabled, select > *')) continue;
      if (!node.checkVisibility({ visibilityProperty: true })) continue;
      if (!node.matches(CONTROLS) && (!isClickable(node) || isClickable(node.parentElement))) continue;
      const kind = [node.localName, node.id, node.part, node.classList[0], node.parentElement?.classList[0]].join(' ');
      const count = counts.get(kind) ?? 0;
      counts.set(kind, count + 1);
      if (count < MOST_ALIKE) found.set(`${kind} ${count}`, node);
    }
    return found;
  }

  async function work(control: HTMLElement): Promise<void> {
    const announce = (): void =>
      ['input', 'change'].forEach((type) => control.dispatchEvent(new Event(type, { bubbles: true })));
    if (control instanceof HTMLSelectElement) {
      // It ends on the option that it began with.
      const { length, selectedIndex } = control;
      for (let step = Math.min(length, MOST_ALIKE) - 1; step >= 0; step--) {
        control.selectedIndex = (selectedIndex + step) % length;
        announce();
        await host.microtasks();
      }
    } else if (control instanceof HTMLInputElement && control.type === 'range') {
      control.stepDown();
      announce();
    } else {
      const mouse = { bubbles: true, cancelable: true, composed: true, pointerId: 1, pointerType: 'mouse' };
      for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup'])
        control.dispatchEvent(new PointerEvent(type, { ...mouse, isPrimary: true }));
      control.click();
    }
  }

  /** What the last one brought comes first, as a menu's items do. Main buttons, which leave the screen, come last. */
  let before = new Map<string, HTMLElement>();
  const rank = ([name, control]: [string, HTMLElement]): number =>
    2 * +before.has(name) + +(control.localName !== 'select') + 4 * +control.part.contains('primary');

  return {
    async workNext() {
      const controls = onShow();
      const [next] = [...controls].filter(([name]) => !worked.has(name)).sort((a, b) => rank(a) - rank(b));
      before = controls;
      if (!next) return false;
      worked.add(next[0]);
      await work(next[1]);
      return true;
    },
    noteFirstScreen: () => void (first = [...onShow().keys()]),
    missedAny: () => first.some((name) => !worked.has(name)),
  };
}
