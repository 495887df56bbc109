// The checks' agent in the page. It runs after the driver's `initScript` and before the game, so it wraps whatever clock
// the game is going to use. Each function in this folder is sent as text, and so can use nothing from outside itself.
import { EVENT_TYPES } from '../contract.ts';
import { watchChanges } from './changes.ts';
import { watchGlobals } from './globals.ts';
import { type Holdings, watchHoldings } from './holdings.ts';
import { createHooks } from './hooks.ts';
import { createHost, type Host } from './host.ts';
import { type Reach, watchReach } from './reach.ts';

export interface Spy {
  host: Host;
  holdings: Holdings;
  reach: Reach;
  changes(): string[];
  globals(): string[];
}

declare global {
  var ogCheck: Spy;
}

/** tsx wraps named functions in `__name`. The globals are noted last, once all the wrapping is done. */
export function spyScript(gamePath: string): string {
  return `{
    const __name = (named) => named;
    const hooks = (${createHooks})(${JSON.stringify(gamePath)});
    globalThis.ogCheck = {
      host: (${createHost})(hooks, ${JSON.stringify(EVENT_TYPES)}),
      holdings: (${watchHoldings})(hooks),
      reach: (${watchReach})(hooks),
      changes: (${watchChanges})(),
    };
    ogCheck.globals = (${watchGlobals})();
  }`;
}
