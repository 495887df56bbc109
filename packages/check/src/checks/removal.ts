// What is left when the element has gone.
import type { Visit } from '../visit.ts';
import { type Check, demandNone } from './check.ts';

/** What is still asking for frames or timeouts after so many turns is taken to go on for ever. */
const TURNS_TO_WIND_DOWN = 10;

function remove({ page }: Visit): Promise<string[]> {
  return page.evaluate(async (turns) => {
    const { host, holdings } = ogCheck;
    host.element.remove();
    for (let turn = 0; turn < turns; turn++) {
      await host.frame();
      holdings.hurry();
    }
    await host.frame();
    return holdings.list();
  }, TURNS_TO_WIND_DOWN);
}

export const removal: Check = {
  id: 'removal',
  title: 'Removal ends every frame, timer, listener, observer, worker, recorder, and audio and GL context',
  needs: 'start, better play',
  async run(lab) {
    await lab.visit({}, async (visit) => demandNone('Left after removal', await remove(visit)));
    if (!lab.run) return;
    await lab.visit({ inputs: { mode: 'levels' } }, async (visit) => {
      await visit.play('win');
      demandNone('Left after a round and removal', await remove(visit));
    });
  },
};
