// Tells the player when neither the browser nor the arcade's server is keeping their progress.
import { type AnyGame, find, SAVE_SENT } from './dom.ts';

/** Gives a function to call with whether the browser has taken the save. */
export function warnUnlessSaved(game: AnyGame): (isStored: boolean) => void {
  const kept = { here: true, onServer: false };
  const note = (news: Partial<typeof kept>): void => {
    Object.assign(kept, news);
    find('#not-saving').hidden = kept.here || kept.onServer;
  };
  game.addEventListener(SAVE_SENT, (event) => note({ onServer: (event as CustomEvent<boolean>).detail }));
  return (here) => note({ here });
}
