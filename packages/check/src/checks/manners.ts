// How the game behaves as a guest.
import { messageOf } from '../errors.ts';
import type { Lab } from '../lab.ts';
import { type Check, demandNone } from './check.ts';
import { TWO_LEVELS } from './round.ts';
import { rummage } from './rummage.ts';

const LIT_GLOBALS = ['litHtmlVersions', 'litElementVersions', 'reactiveElementVersions', 'litPropertyMetadata'];
/** What the browser says of a request that was blocked. */
const OF_A_REQUEST = /Failed to (fetch|load)|net::ERR_|WebSocket connection/;

export const keys: Check = {
  id: 'keys',
  title: 'It leaves alone the keys that are typed outside it',
  needs: 'start, better play',
  run: (lab) =>
    lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      demandNone('On its first screen', await visit.page.evaluate(() => ogCheck.typeOutside()));
      if (lab.run) demandNone('In a round', await visit.interrupt('type'));
    }),
};

/** It judges all the pages that the other checks have opened, and one more. */
function leavesNo(id: string, title: string, heading: string, pick: (lab: Lab) => Iterable<string>): Check {
  return {
    id,
    title,
    needs: 'start, better play',
    async run(lab) {
      const trouble = await lab.share(rummage).catch(messageOf);
      demandNone(heading, pick(lab));
      if (trouble) return { unchecked: `Not checked with all of its controls. ${trouble}` };
    },
  };
}

export const requests = leavesNo('requests', 'It makes no request', 'Blocked', ({ traces }) => traces.requests);

export const storage = leavesNo('storage', 'It uses no storage', 'It used', ({ traces }) => traces.storage);

export const globals = leavesNo('globals', 'It adds no global, and replaces none', 'It set', ({ traces }) =>
  [...traces.globals].filter((name) => !LIT_GLOBALS.includes(name)),
);

export const page = leavesNo(
  'page',
  'It changes nothing outside its element',
  'Outside, it',
  ({ traces }) => traces.changes,
);

export const cleanConsole = leavesNo('console', 'The console stays clean', 'It shows', ({ traces, failed }) => {
  const errors = [...traces.errors].filter((error) => !traces.explained.has(error));
  const lines = [...traces.console, ...errors.map((error) => `uncaught: ${error}`)];
  return lines.filter((line) => !(failed.has('requests') && OF_A_REQUEST.test(line)));
});
