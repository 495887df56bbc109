// The ways in which a page may load the script.
import type { GameElement } from '../contract.ts';
import type { Game, Lab } from '../lab.ts';
import { type Loading, SECOND_COPY } from '../site.ts';
import type { Visit } from '../visit.ts';
import { KnockOn } from '../errors.ts';
import { type Check, demand, demandEqual, demandNone } from './check.ts';
import { TWO_LEVELS } from './round.ts';

async function identify(lab: Lab, visit: Visit, loading: Loading): Promise<Game> {
  await visit.ready();
  const [tag, [ready]] = [await visit.tag(), await visit.events('og-ready')];
  const { gameId } = ready!.detail;
  demand(gameId && typeof gameId === 'string', 'og-ready has no gameId in its detail.');
  await visit.linger();
  const defaults = await visit.page.evaluate(() => {
    const { element } = ogCheck.host;
    const { mode, levelCount, muted, seed } = element;
    // Once it is ready, it may give the save of a player who has done nothing.
    const { state } = document.createElement(element.localName) as GameElement;
    return { mode, levelCount, muted, state, ...('seed' in element && { seed }) };
  });
  for (const error of visit.errors) lab.usualErrors.add(error);
  return { tag: tag!, gameId, loading, ready: ready!, defaults };
}

/** It does no worse than when it is loaded in the usual way, whose faults are for other checks. */
async function demandItWorks(lab: Lab, visit: Visit): Promise<void> {
  const newErrors = (): string[] => visit.errors.filter((error) => !lab.usualErrors.has(error));
  demandNone('Uncaught', newErrors());
  if (!lab.run) return;
  const [usual, now] = [lab.run.firstWin, await visit.play('win')].map((round) => round.map(({ type }) => type));
  demandEqual("The list of a win's events", now, usual);
  demandNone('Uncaught', newErrors());
}

function runsAs(loading: Loading, title: string): Check {
  return {
    id: loading,
    title,
    needs: 'start, better play',
    async run(lab) {
      // The `start` and `play` checks have already run it in the way that was found to work.
      if (loading === lab.game!.loading) return;
      await lab.visit({ loading, tag: undefined, inputs: TWO_LEVELS }, (visit) => demandItWorks(lab, visit));
    },
  };
}

export const start: Check = {
  id: 'start',
  title: 'It defines an og- element, which gets ready',
  needs: 'browser',
  async run(lab) {
    lab.game =
      (await lab.open({}, async (visit) => ((await visit.tag()) ? identify(lab, visit, 'classic') : undefined))) ??
      (await lab.open({ loading: 'module' }, (visit) => identify(lab, visit, 'module')));
    return { remark: `<${lab.game.tag}>, with the gameId ${lab.game.gameId}.` };
  },
};

export const classic = runsAs('classic', 'It runs as a classic script');

export const module = runsAs('module', 'It runs as a module');

export const twice: Check = {
  id: 'twice',
  title: 'Loading it again is harmless',
  needs: 'start, better play',
  run: (lab) =>
    lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      const earlier = (await visit.events()).length;
      await visit.page.evaluate(
        ([src, type]) =>
          new Promise((onload, onerror) => {
            const script = Object.assign(document.createElement('script'), { src, type, onload, onerror });
            script.toggleAttribute('data-host');
            document.body.append(script);
          }).then(() => {}),
        [SECOND_COPY, lab.game!.loading === 'module' ? 'module' : ''],
      );
      await visit.linger();
      const later = (await visit.events()).slice(earlier).map(({ type }) => type);
      if (later.length) throw new KnockOn('ready', `The second copy brought ${later.join(', ')}.`);
      await demandItWorks(lab, visit);
    }),
};
