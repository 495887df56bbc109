// What the game must not do to the host's saves: share them, change them, or replace one that it can't read.
import type { GameState } from '../contract.ts';
import { type Check, demand, demandEqual, demandNone } from './check.ts';
import { earlierSave, LONG_PLAY_MS } from './reading.ts';
import { saveOf, TEN_LEVELS } from './round.ts';

const SCRIBBLE = 'og-check was here';

export const copies: Check = {
  id: 'copies',
  title: 'An emitted state shares nothing with the game',
  needs: 'play',
  async run(lab) {
    demandNone('A later round changed a save that the host had been given, to', lab.run!.changedSaves);
    await lab.visit({ inputs: TEN_LEVELS }, async (visit) => {
      await visit.page.evaluate((scribble) => {
        ogCheck.host.element.addEventListener('og-state-change', (event) => {
          const parts = [(event as CustomEvent).detail.state];
          for (const part of parts) {
            if (!part || typeof part !== 'object') continue;
            parts.push(...Object.values(part));
            // This leaves a frozen state as it is, without throwing.
            Reflect.set(part, Array.isArray(part) ? part.length : 'scribble', scribble);
          }
        });
      }, SCRIBBLE);
      await visit.play('win');
      const later = lab.failed.has('read-back') ? saveOf(await visit.play('win')) : await visit.state();
      demand(!JSON.stringify(later)?.includes(SCRIBBLE), `What the host wrote in its copy is in the game's.`);
    });
  },
};

export const frozen: Check = {
  id: 'frozen',
  title: "The host's object is never changed, a frozen one works, and others' keys in extra are kept",
  needs: 'play',
  restsOn: ['late-state'],
  async run(lab) {
    const { gameId } = lab.game!;
    const blank = { version: 1, gameId, currentLevel: 1, completedLevels: [], bestTimes: {} };
    const state = { ...blank, totalPlayMs: LONG_PLAY_MS, extra: { theirs: [1] } };
    // Outside strict mode a write to a frozen object is silent, so only one that isn't frozen shows every write.
    if (!lab.hasResumed) await lab.visit({ inputs: { ...TEN_LEVELS, state } }, (visit) => visit.play('win'));
    demandNone("The host's object was changed to", lab.traces.changedSaves);
    await lab.visit({ inputs: TEN_LEVELS }, async (visit) => {
      await visit.page.evaluate(async (json) => {
        ogCheck.host.set({ state: JSON.parse(json, (_, value) => Object.freeze(value)) });
        await ogCheck.host.frame();
      }, JSON.stringify(state));
      const save = saveOf(await visit.play('win'));
      demandEqual('After a win from a frozen save, currentLevel', save.currentLevel, 2);
      demandEqual('After a win from a frozen save, the number of records', save.completedLevels.length, 1);
      demandEqual("After a win, the host's key in extra", save.extra?.theirs, [1]);
    });
  },
};

const UNREADABLE: Record<string, (save: GameState) => unknown> = {
  'a save of a later version': ({ gameId }) => ({ version: 2, gameId }),
  "another game's save": (save) => ({ ...save, gameId: 'game-of-another' }),
  'JSON that is cut short': (save) => JSON.stringify(save).slice(0, -9),
};

export const unreadable: Check = {
  id: 'unreadable',
  title: "A save that can't be read is never overwritten",
  needs: 'play',
  restsOn: ['late-state', 'setters'],
  run: (lab) =>
    lab.visit({ inputs: TEN_LEVELS }, async (visit) => {
      for (const [what, spoil] of Object.entries(UNREADABLE)) {
        // Null ends the last refusal. A setter may refuse by throwing.
        await visit.set({ state: null });
        await visit.set({ state: spoil(earlierSave(lab)) }).catch(() => {});
        // No save should come, so it is waited for only a little longer than the others took.
        await visit.play('win', 2 * lab.run!.saveSteps + 2);
        const emitted = await visit.events('og-state-change');
        demand(!emitted.length, `It was given ${what}, and emitted one that would replace it.`);
      }
    }),
};
