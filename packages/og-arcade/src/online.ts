// Fetches the rooms, which only a game that can be played online needs, and offers them.
import { version } from '../../../package.json';
import { findHome } from './home.ts';
import { persistently } from './line/patience.ts';
import { Refusal } from './line/server.ts';
import type { Visit } from './visit.ts';

/** The build says. The classic script has them in a file beside it, and the module has them inside. */
declare const ROOMS_FILE: string;

export function offerOnline(visit: Visit): void {
  let [tries, isOffered] = [0, false];
  // Never from `server`, which may be set by an author who may not run scripts. A cache may have another version's,
  // and a browser remembers an import that failed.
  const address = (): string => `${findHome() ?? './'}${ROOMS_FILE}?${version}${tries ? `-${tries}` : ''}`;
  void persistently(visit.signal, async () => {
    if (isOffered) return;
    const loading: Promise<typeof import('./rooms/lobby.ts')> = ROOMS_FILE
      ? import(address())
      : import('./rooms/lobby.ts');
    const { offerRooms } = await loading.catch(() => {
      tries++;
      if (navigator.onLine)
        visit.outlet.complain('bad-server', `${ROOMS_FILE} can't be loaded. Serve it beside og-arcade.js.`);
      throw new Refusal('offline');
    });
    isOffered = true;
    if (!visit.signal.aborted) offerRooms(visit);
  })();
}
