// Says what has just happened, at the foot of the window, until something else does.
import { html } from 'lit';
import { icon } from './icons.ts';
import { button, when } from './parts.ts';
import { focusOn, redraw, type View } from './redraw.ts';
import { say } from './words.ts';

interface Notice {
  text: string;
  isBad?: boolean;
  offer?: { label: string; take(): unknown };
  /** Gives the focus back. */
  goBack(): void;
}

let current: Notice | undefined;

/** It takes the focus, so that it is read out, its offer is one Tab away, and a second Enter does nothing. */
export function tell(notice: Notice): void {
  current = notice;
  redraw();
  focusOn('.notice p');
}

export const dropNotice = (): void => void (current = undefined);

function close(): void {
  const goBack = current?.goBack;
  dropNotice();
  redraw();
  goBack?.();
}

export function notice(): View {
  return when(current, () => {
    const { text, isBad, offer } = current!;
    return html`<div
      class="notice ${isBad ? 'bad' : ''}"
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
    >
      ${icon(isBad ? 'warning' : 'tick')}
      <p tabindex="-1" role=${isBad ? 'alert' : 'status'}>${text}</p>
      ${offer && button(offer.label, () => (close(), offer.take()), { icon: 'undo' })}
      <button class="button quiet" aria-label=${say('close')} @click=${close}>${icon('cross')}</button>
    </div>`;
  });
}
