// The switch between today's block and the levels.
import { findAll, type Mode, type MonsterBlock } from './dom.ts';
import { load, store } from './storage.ts';

export function offerModes(game: MonsterBlock): void {
  const buttons = findAll<HTMLButtonElement>('.modes button');
  const onLinkedBlock = new URLSearchParams(location.search).has('block');
  const show = (mode: Mode): void => {
    game.mode = mode;
    for (const button of buttons) button.setAttribute('aria-pressed', `${button.value === mode}`);
  };

  for (const button of buttons) {
    button.addEventListener('click', () => {
      store('mode', button.value);
      // A friend's link outranks the mode, so choosing one leaves the link behind.
      if (onLinkedBlock) location.assign(location.pathname);
      else show(button.value as Mode);
    });
  }
  show(!onLinkedBlock && load('mode') === 'levels' ? 'levels' : 'random');
}
