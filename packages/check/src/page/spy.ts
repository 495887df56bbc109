// The checks' agent in the page. It runs after the driver's `initScript` and before the game, so it wraps whatever clock
// the game is going to use. Each function in this folder is sent as text, and so can use nothing from outside itself.
import { EVENT_TYPES, PARTS, THEME } from '../contract.ts';
import { watchChanges } from './changes.ts';
import { type Controls, createControls } from './controls.ts';
import { watchGlobals } from './globals.ts';
import { type Holdings, watchHoldings } from './holdings.ts';
import { createHooks } from './hooks.ts';
import { createHost, type Host } from './host.ts';
import { watchKeys } from './keys.ts';
import { watchListeners } from './listeners.ts';
import { createLooks, type Sight } from './looks.ts';
import { type Reach, watchReach } from './reach.ts';
import { type Sound, watchSound } from './sound.ts';

export interface Spy {
  host: Host;
  holdings: Holdings;
  reach: Reach;
  sound: Sound;
  controls: Controls;
  look(): Sight;
  typeOutside(): Promise<string[]>;
  changes(): string[];
  globals(): string[];
}

declare global {
  var ogCheck: Spy;
}

/** What is there only while a round is under way would be gone by the time that the page is done with. */
function sampleInRounds(host: Host, find: () => string[]): () => string[] {
  const found: string[] = [];
  addEventListener('og-level-start', () => host.microtasks().then(() => found.push(...find())), { capture: true });
  return () => [...found, ...find()];
}

/** tsx wraps named functions in `__name`. The globals are noted last, once all the wrapping is done. */
export function spyScript(gamePath: string): string {
  return `{
    const __name = (named) => named;
    const sampleInRounds = ${sampleInRounds};
    const hooks = (${createHooks})(${JSON.stringify(gamePath)});
    const host = (${createHost})(hooks, ${JSON.stringify(EVENT_TYPES)});
    const listeners = (${watchListeners})(hooks);
    globalThis.ogCheck = {
      host,
      holdings: (${watchHoldings})(hooks, host, listeners),
      reach: (${watchReach})(hooks),
      sound: (${watchSound})(hooks),
      controls: (${createControls})(host),
      look: (${createLooks})(host, ${JSON.stringify(THEME)}, ${JSON.stringify(PARTS)}),
      typeOutside: (${watchKeys})(hooks, host, listeners),
      changes: sampleInRounds(host, (${watchChanges})()),
    };
    ogCheck.globals = sampleInRounds(host, (${watchGlobals})());
  }`;
}
