// Makes a press of Play wait, since a round that began before its player was known would be dropped when they are.
import type { Visit } from './visit.ts';

/**
 * Gives the function that ends the hold. It also ends by itself, `patienceMs` after a press, once the player is known.
 * A host with its own `approve` decides for itself.
 */
export function holdPlay({ game, people, signal }: Visit, patienceMs = 0): () => void {
  let [isWanted, timer]: [boolean, ReturnType<typeof setTimeout>?] = [false];
  function approve(): Promise<never> {
    isWanted = true;
    timer ??= setTimeout(() => people.settled.then(release), patienceMs);
    // Its player may change meanwhile, after which no answer counts. So the press is made again instead.
    return new Promise(() => {});
  }
  function release(): void {
    clearTimeout(timer);
    if (game.approve === approve) game.approve = undefined;
    if (isWanted && game.phase === 'home') queueMicrotask(() => (game.home(), game.play()));
    isWanted = false;
  }
  game.approve ??= approve;
  signal.addEventListener('abort', release);
  return release;
}
