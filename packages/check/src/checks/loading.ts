// The ways in which a page may load the script.
import type { Game, Lab } from '../lab.ts';
import { type Loading, SECOND_COPY } from '../site.ts';
import type { Visit } from '../visit.ts';
import { type Check, demand, demandEqual, demandNone } from './check.ts';

async function identify(visit: Visit, loading: Loading): Promise<Game> {
  await visit.ready();
  const [tag, [ready]] = [await visit.tag(), await visit.events('og-ready')];
  const { gameId } = ready!.detail;
  demand(gameId && typeof gameId === 'string', 'og-ready has no gameId in its detail.');
  await visit.linger();
  return { tag: tag!, gameId, loading };
}

async function demandItWorks(lab: Lab, visit: Visit): Promise<void> {
  demandNone('Uncaught', visit.errors);
  if (!lab.run) return;
  const completions = (await visit.play('win')).filter(({ type }) => type === 'og-level-complete');
  demandEqual('The number of og-level-complete events for one win', completions.length, 1);
  demandNone('Uncaught', visit.errors);
}

function runsAs(loading: Loading, title: string): Check {
  return {
    id: loading,
    title,
    needs: 'start, better play',
    run: (lab) =>
      lab.open({ loading, tag: undefined }, async (visit) => {
        await visit.ready();
        // The `play` check has already played it in the way that was found to work.
        if (loading === lab.game!.loading) demandNone('Uncaught', visit.errors);
        else await demandItWorks(lab, visit);
      }),
  };
}

export const start: Check = {
  id: 'start',
  title: 'It defines an og- element, which gets ready',
  needs: 'browser',
  async run(lab) {
    lab.game =
      (await lab.open({}, async (visit) => ((await visit.tag()) ? identify(visit, 'classic') : undefined))) ??
      (await lab.open({ loading: 'module' }, (visit) => identify(visit, 'module')));
    return `<${lab.game.tag}>, with the gameId ${lab.game.gameId}.`;
  },
};

export const classic = runsAs('classic', 'It runs as a classic script');

export const module = runsAs('module', 'It runs as a module');

export const twice: Check = {
  id: 'twice',
  title: 'Loading it again is harmless',
  needs: 'start, better play',
  run: (lab) =>
    lab.visit({}, async (visit) => {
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
      demandEqual('The number of og-ready events', (await visit.events('og-ready')).length, 1);
      await demandItWorks(lab, visit);
    }),
};
