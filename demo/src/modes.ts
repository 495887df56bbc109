// The switch between today's block and the levels.
import { findAll, type Mode, type AnyGame } from './dom.ts';
import { loadMode, storeMode } from './storage.ts';

/** A friend's link outranks both modes. */
const onLinkedBlock = (): boolean => /[?&]block=\d/.test(location.search);

function addressWithoutLink(): URL {
  const address = new URL(location.href.replaceAll('&amp;', '&'));
  for (const name of ['block', 'beat', 'edition', 'ghost']) address.searchParams.delete(name);
  return address;
}

export function offerModes(game: AnyGame): void {
  const buttons = findAll<HTMLButtonElement>('.modes button');
  const show = (mode: Mode): void => {
    game.mode = mode;
    for (const button of buttons) button.setAttribute('aria-pressed', `${!onLinkedBlock() && button.value === mode}`);
  };

  for (const button of buttons) {
    button.addEventListener('click', () => {
      storeMode(button.value);
      if (onLinkedBlock()) location.assign(addressWithoutLink());
      else show(button.value as Mode);
    });
  }
  // The game leaves the page's address alone, so a reload would bring the challenge back.
  game.addEventListener('og-track', ({ detail }) => {
    if (detail.name !== 'leave_challenge') return;
    history.replaceState(null, '', addressWithoutLink());
    storeMode('random');
    show('random');
  });
  show(!onLinkedBlock() && loadMode() === 'levels' ? 'levels' : 'random');
}
