// What a host can rely on before anyone plays.
import type { GameElement, GameState } from '../contract.ts';
import { type Check, demand, demandEqual } from './check.ts';
import { demandNoSaveEmitted, demandState } from './reading.ts';

const DEFAULTS = { mode: 'random', levelCount: 10, muted: false, seed: undefined };

export const defaults: Check = {
  id: 'defaults',
  title: "Its inputs have the contract's defaults",
  needs: 'start',
  run: (lab) =>
    lab.visit({}, async ({ page }) => {
      const [fresh, mounted] = await page.evaluate(() => {
        const { element } = ogCheck.host;
        return [document.createElement(element.localName) as GameElement, element].map(
          ({ mode, levelCount, muted, seed, state }): Record<string, unknown> => {
            return { mode, levelCount, muted, seed, state };
          },
        );
      });
      for (const [name, value] of Object.entries(DEFAULTS)) demandEqual(name, mounted![name], value);
      demandEqual('The state of a new element', fresh!.state, null);
    }),
};

export const ready: Check = {
  id: 'ready',
  title: 'og-ready comes once for each mount, even off screen, and a listener just after the tag hears it',
  needs: 'start',
  run: (lab) =>
    lab.visit({ bodyStyle: 'padding-top: 3000px' }, async (visit) => {
      await visit.linger();
      const events = await visit.events();
      demandEqual(
        'The list of events',
        events.map(({ type }) => type),
        ['og-ready'],
      );
      const lateReadies = await visit.page.evaluate(() => ogCheck.host.lateReadies);
      demand(lateReadies, 'It came before a listener could be added. Emit it in a later task.');
      demandEqual('Its detail', events[0]!.detail, { gameId: lab.game!.gameId });
      demandEqual('og-ready', events[0]!.flags, { bubbles: true, composed: true, isCustomEvent: true });

      await visit.page.evaluate(async () => {
        ogCheck.host.element.remove();
        await ogCheck.host.frame();
        document.body.append(ogCheck.host.element);
      });
      await visit.ready(2);
      await visit.linger();
      demandEqual('The number of og-ready events for two mounts', (await visit.events('og-ready')).length, 2);
    }),
};

export const lateState: Check = {
  id: 'late-state',
  title: 'A state set after og-ready is taken, and the setter emits none',
  needs: 'start',
  run: (lab) =>
    lab.visit({ inputs: { mode: 'levels' } }, async (visit) => {
      const state: GameState = {
        version: 1,
        gameId: lab.game!.gameId,
        currentLevel: 2,
        completedLevels: [{ level: 1, durationMs: 6000, completedAt: '2026-01-02T03:04:05.000Z' }],
        bestTimes: { 1: 6000 },
        totalPlayMs: 9000,
      };
      await visit.linger();
      await visit.set({ state });
      const { currentLevel, bestTimes, totalPlayMs } = state;
      await demandState(visit, 'After a late state', { currentLevel, bestTimes, totalPlayMs }, 'at least');
      await demandNoSaveEmitted(visit);
    }),
};
