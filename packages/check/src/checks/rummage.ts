// Does what players and pages do but a driver doesn't, so that the traces have what follows from it.
import type { Lab } from '../lab.ts';
import type { Visit } from '../visit.ts';
import { TWO_LEVELS } from './round.ts';

const MOST_CONTROLS = 60;
/** A control may leave the first screen with no way back, and the rest are then tried on a new element. */
const MOST_ELEMENTS = 4;

async function workControls(visit: Visit): Promise<void> {
  for (let count = 0; count < MOST_CONTROLS; count++) {
    if (!(await visit.page.evaluate(() => ogCheck.controls.workNext()))) return;
    await visit.step();
  }
}

/** The player stays for a long time, and then goes. */
async function leave(visit: Visit): Promise<void> {
  await visit.page.evaluate(() => ogCheck.holdings.skipAhead());
  await visit.step();
  await visit.page.evaluate(() => {
    const hidden = { hidden: true, visibilityState: 'hidden' };
    for (const [name, value] of Object.entries(hidden))
      Object.defineProperty(document, name, { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    for (const type of ['blur', 'beforeunload', 'pagehide', 'unload']) dispatchEvent(new Event(type));
    for (const name in hidden) Reflect.deleteProperty(document, name);
  });
  await visit.linger();
}

export function rummage(lab: Lab): Promise<void> {
  // A game may hold its settings back until it has had a state.
  const inputs = { ...TWO_LEVELS, state: null };
  return lab.visit({ inputs }, async (visit) => {
    await visit.page.evaluate(() => ogCheck.controls.noteFirstScreen());
    if (lab.run) await visit.play('win');
    await workControls(visit);
    for (let count = 1; count < MOST_ELEMENTS; count++) {
      if (!(await visit.page.evaluate(() => ogCheck.controls.missedAny()))) break;
      await visit.mountAnother(inputs);
      await workControls(visit);
    }
    await leave(visit);
  });
}
