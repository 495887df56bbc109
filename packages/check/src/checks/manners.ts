// How the game behaves as a guest, on all the pages that the other checks have opened.
import type { Traces } from '../traces.ts';
import { type Check, demandNone } from './check.ts';

const LIT_GLOBALS = ['litHtmlVersions', 'litElementVersions', 'reactiveElementVersions', 'litPropertyMetadata'];

function leavesNo(id: string, title: string, heading: string, pick: (traces: Traces) => Iterable<string>): Check {
  return { id, title, needs: 'start, better play', run: ({ traces }) => demandNone(heading, pick(traces)) };
}

export const requests = leavesNo('requests', 'It makes no request', 'Blocked', ({ requests }) => requests);

export const storage = leavesNo('storage', 'It uses no storage', 'It used', ({ storage }) => storage);

export const globals = leavesNo('globals', 'It adds no global, and replaces none', 'It set', ({ globals }) =>
  [...globals].filter((name) => !LIT_GLOBALS.includes(name)),
);

export const page = leavesNo('page', 'It changes nothing outside its element', 'Outside, it', ({ changes }) => changes);

export const cleanConsole = leavesNo('console', 'The console stays clean', 'It shows', ({ console }) => console);
