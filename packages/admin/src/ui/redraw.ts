// The whole page is one template, drawn again whenever anything changes.
import { render } from 'lit';

/** Whatever Lit can draw. */
export type View = unknown;

let page: () => View;

export function redraw(): void {
  render(page(), document.body);
  document.title = heading()?.textContent?.trim() ?? document.title;
}

export function mount(view: () => View): void {
  page = view;
  redraw();
}

/** That of the screen on show. */
export function heading(): HTMLElement | undefined {
  return [...document.querySelectorAll('h1')].find((each) => !each.closest('[hidden]'));
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** Gives a way back to what has the focus: to itself, else to the row that has taken its place, else to the heading. */
export function keepPlace(): () => void {
  const focused = document.activeElement as HTMLElement;
  const row = focused.closest('.rows > li');
  const list = row?.parentElement;
  const index = list ? [...list.children].indexOf(row!) : 0;
  return () => {
    const heir = list?.children[index] ?? list?.lastElementChild;
    const places = [focused, heir, heading()] as (HTMLElement | undefined)[];
    places.find((place) => place?.isConnected && place !== document.body)?.focus();
  };
}

/** The second press of two would land on whatever the first had put under the finger. */
export function ignoreSecondPresses(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest('button, a, .switch')) return;
    if ((event.target as Element).closest('[data-repeats]')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('mousedown', ignore, true);
  addEventListener('click', ignore, true);
}
