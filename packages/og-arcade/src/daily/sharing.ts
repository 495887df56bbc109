// Sends the game's challenge links by way of the arcade, which gives them a preview and leads back to this page.
import { hear } from '../game.ts';
import { linkTo } from '../shell/parts.ts';
import type { Visit } from '../visit.ts';

/** Gives a function for the base of links that the host has named, if any. */
export function shareThroughArcade(visit: Visit, isReachable: () => boolean): () => string | undefined {
  const { game, slug, signal, outlet, words } = visit;
  let ours: string | undefined;
  let hosts: string | undefined;
  const hostsBase = (): string | undefined => (ours && game.challengeUrl === ours ? hosts : game.challengeUrl);

  // The game reads its base as its button is pressed, by when a new player has a name.
  function point(): void {
    hosts = hostsBase();
    if (game.phase !== 'result' || hosts === 'none' || !isReachable()) return giveBack();
    const by = visit.person?.player?.id;
    const query = new URLSearchParams({ ...(by && { by }), lang: words.language, page: linkTo(hosts) });
    game.challengeUrl = ours = `${outlet.server!.url}share/${slug}?${query}`;
  }

  function giveBack(): void {
    if (ours) game.challengeUrl = hostsBase();
    ours = undefined;
  }

  hear(game, 'og-phase', signal, point);
  for (const type of ['click', 'keydown']) game.addEventListener(type, point, { signal, capture: true });
  signal.addEventListener('abort', giveBack);
  return hostsBase;
}
