// What the game does with the saves that it is handed, and those that it hands out.
import { BACK_ENDS } from '../back-ends.ts';
import type { GameState } from '../contract.ts';
import type { Visit } from '../visit.ts';
import { type Check, demand, demandEqual } from './check.ts';
import { demandNoSaveEmitted, demandState } from './reading.ts';
import { eventOf, saveOf, TWO_LEVELS } from './round.ts';

async function demandSecondLevel(visit: Visit, when: string): Promise<void> {
  demandEqual(`${when}, the level played`, eventOf(await visit.play('win'), 'og-level-start').detail.level, 2);
}

async function demandFreshStart(visit: Visit, when: string): Promise<void> {
  await visit.set({ state: null });
  await demandState(visit, when, { currentLevel: 1, totalPlayMs: 0 }, 'at least');
}

export const copies: Check = {
  id: 'copies',
  title: 'A host that changes an emitted state does not change the game',
  needs: 'play',
  run: (lab) =>
    lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      await visit.page.evaluate(() =>
        ogCheck.host.element.addEventListener('og-state-change', (event) => {
          const { state } = (event as CustomEvent<{ state: GameState }>).detail;
          // These leave a frozen state as it is, without throwing.
          for (const record of state.completedLevels) Reflect.set(record, 'level', 77);
          Reflect.set(state.bestTimes, 77, 1);
          Reflect.set(state, 'currentLevel', 77);
        }),
      );
      await demandState(visit, 'After the host changed its copy', saveOf(await visit.play('win')));
    }),
};

export const resume: Check = {
  id: 'resume',
  title: 'A save resumes, whether it is set before the element is defined, before it is connected, or later',
  needs: 'play',
  async run(lab) {
    const state = saveOf(lab.run!.firstWin);
    for (const mountFirst of [true, false]) {
      await lab.visit({ inputs: { state, ...TWO_LEVELS }, mountFirst }, async (visit) => {
        const when = `With a save set before the element is ${mountFirst ? 'defined' : 'connected'}`;
        await demandState(visit, when, state);
        await demandNoSaveEmitted(visit);
        // Until the game takes them over, properties set that early just sit on the element, and read back unchanged.
        if (!mountFirst) return;
        await demandSecondLevel(visit, when);
        await demandFreshStart(visit, `${when}, and then null`);
      });
    }
    await lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      const when = 'With a save set after og-ready';
      await visit.set({ state });
      await demandState(visit, when, state);
      await demandNoSaveEmitted(visit);
      await demandSecondLevel(visit, when);
    });
  },
};

export const backEnds: Check = {
  id: 'back-ends',
  title: 'A save resumes in whatever shape a back end left it, and null starts afresh',
  needs: 'play',
  run: (lab) =>
    lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      for (const [shape, reshape] of Object.entries(BACK_ENDS)) {
        // Only the save after a loss has empty fields.
        for (const save of [saveOf(lab.run!.loss), saveOf(lab.run!.firstWin)]) {
          await demandFreshStart(visit, 'After null');
          await visit.set({ state: reshape(save) });
          await demandState(visit, `Given ${shape}`, save);
        }
      }
      await demandNoSaveEmitted(visit);
      await demandSecondLevel(visit, 'After these');
    }),
};

export const frozen: Check = {
  id: 'frozen',
  title: "The host's object is never changed, a frozen one works, and others' keys in extra are kept",
  needs: 'play',
  async run(lab) {
    const { gameId } = lab.game!;
    const blank = { version: 1, gameId, currentLevel: 1, completedLevels: [], bestTimes: {}, totalPlayMs: 5 };
    const state = { ...blank, extra: { theirs: [1] } };
    // Outside strict mode a write to a frozen object is silent, so only one that isn't frozen shows every write.
    for (const freeze of [false, true]) {
      await lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
        const given = await visit.page.evaluateHandle(
          ([json, freeze]) => JSON.parse(json, (_, value) => (freeze ? Object.freeze(value) : value)),
          [JSON.stringify(state), freeze] as const,
        );
        await given.evaluate((state) => void (ogCheck.host.element.state = state));
        await visit.linger();
        const save = saveOf(await visit.play('win'));
        demandEqual("After a win, the host's object", await given.jsonValue(), state);
        demandEqual('After a win, currentLevel', save.currentLevel, 2);
        demandEqual("After a win, the host's key in extra", save.extra?.theirs, [1]);
      });
    }
  },
};

export const unreadable: Check = {
  id: 'unreadable',
  title: "A save that can't be read is never overwritten",
  needs: 'play',
  run: (lab) =>
    lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      await visit.set({ state: { version: 2, gameId: lab.game!.gameId } });
      await visit.play('win');
      const emitted = await visit.events('og-state-change');
      demand(!emitted.length, 'It was given a save of a later version, and emitted one that would replace it.');
      demandEqual('After a save of a later version, state', await visit.state(), null);
    }),
};
