// What is left when the element has gone.
import type { Visit } from '../visit.ts';
import { type Check, demandNone } from './check.ts';
import { TWO_LEVELS } from './round.ts';

const remove = ({ page }: Visit): Promise<string[]> => page.evaluate(() => ogCheck.holdings.remove());

export const removal: Check = {
  id: 'removal',
  title: 'Removal ends every frame, timer, listener, observer, worker, recorder, and audio and GL context',
  needs: 'start, better play',
  run: (lab) =>
    lab.visit({}, async (visit) => {
      demandNone('Left after removal', await remove(visit));
      await visit.page.evaluate(() => {
        void ogCheck.host.mount(ogCheck.host.element.localName, {});
        ogCheck.host.element.remove();
      });
      await visit.linger();
      demandNone('Left after removal before og-ready', await remove(visit));
      if (!lab.run) return;
      await visit.mountAnother(TWO_LEVELS);
      await visit.play('win');
      demandNone('Left after a round and removal', await remove(visit));
      await visit.mountAnother(TWO_LEVELS);
      demandNone('Left after removal in a round', await visit.interrupt('remove'));
    }),
};
