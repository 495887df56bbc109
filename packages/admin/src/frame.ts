// The menu round each screen. On a phone it folds away.
import { html } from 'lit';
import { type Section, SECTIONS } from './screens/index.ts';
import { session } from './screens/session.ts';
import { icon } from './ui/icons.ts';
import { looks } from './ui/looks.ts';
import { notice } from './ui/notice.ts';
import { button } from './ui/parts.ts';
import { brand } from './ui/porch.ts';
import { focusOn, heading, redraw, type View } from './ui/redraw.ts';
import { say } from './ui/words.ts';

let isOpen = false;

export const foldMenu = (): void => void (isOpen = false);

function setMenu(open: boolean): void {
  isOpen = open;
  redraw();
}

function escape({ key }: KeyboardEvent): void {
  if (key !== 'Escape' || !isOpen) return;
  setMenu(false);
  focusOn('.opener');
}

export function frame(current: Section, screen: View, signOut: () => unknown): View {
  // A link to the screen on show changes no address.
  const follow = (): void => (setMenu(false), heading()?.focus());
  const links = (Object.keys(SECTIONS) as Section[]).map(
    (section) =>
      html`<a href="#/${section}" aria-current=${section === current ? 'page' : 'false'} @click=${follow}
        >${icon(SECTIONS[section])}${say(section)}</a
      >`,
  );
  return html`<header class="side ${isOpen ? 'open' : ''}" @keydown=${escape}>
      <button class="button skip" @click=${() => heading()?.focus()}>${say('skip')}</button>
      ${brand()}
      <button class="button opener" data-repeats aria-expanded=${isOpen} @click=${() => setMenu(!isOpen)}>
        ${icon(isOpen ? 'cross' : 'menu')}${say('menu')}
      </button>
      <nav aria-label=${say('menu')}>${links}</nav>
      <div class="foot">
        ${looks()}
        <p><bdi>${session.staff?.name}</bdi></p>
        ${button(say('signOut'), signOut, { icon: 'leave' })}
      </div>
    </header>
    <main class="screen">
      <div class="stack">${screen}</div>
      ${notice()}
    </main>`;
}
