// Lets a gamepad work a dialog: the cross moves, the bottom button presses, and the right one closes.

/** In the standard layout. */
const enum Button {
  Bottom = 0,
  Right = 1,
  Up = 12,
  Down,
  Leftward,
  Rightward,
}

/** A page's policy may forbid them. */
function held(): Button[] {
  try {
    const pads = navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
    return pads.flatMap((pad) => pad!.buttons.flatMap(({ pressed }, button) => (pressed ? button : [])));
  } catch {
    return [];
  }
}

function focusIn(dialog: HTMLElement): HTMLElement {
  return (dialog.getRootNode() as ShadowRoot).activeElement as HTMLElement;
}

function step(dialog: HTMLElement, by: number): void {
  const items = [...dialog.querySelectorAll<HTMLElement>('button:enabled, select, summary')].filter(
    (item) => item.offsetWidth && !item.matches('details:not([open]) > :not(summary) *'),
  );
  const at = items.indexOf(focusIn(dialog));
  items.at((at + by) % items.length)?.focus({ focusVisible: true } as FocusOptions);
}

/** No script can open a picker, so it steps to its next option. */
function press(item: HTMLElement): void {
  if (!(item instanceof HTMLSelectElement)) return item.click();
  item.selectedIndex = (item.selectedIndex + 1) % item.length;
  item.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs for as long as the dialog is on the page, and acts only while it has focus. What is down as it opens is no press. */
export function followGamepads(dialog: HTMLElement, close: () => void): void {
  let down = held();
  const poll = (): void => {
    if (!dialog.isConnected) return;
    const before = down;
    down = focusIn(dialog) ? held() : [];
    for (const button of down.filter((each) => !before.includes(each))) {
      if (button === Button.Bottom) press(focusIn(dialog));
      if (button === Button.Right) close();
      if (button === Button.Up || button === Button.Leftward) step(dialog, -1);
      if (button === Button.Down || button === Button.Rightward) step(dialog, 1);
    }
    requestAnimationFrame(poll);
  };
  poll();
}
