// Whether the game takes up the saves that it is handed.
import { BACK_ENDS } from '../back-ends.ts';
import type { GameState } from '../contract.ts';
import { messageOf } from '../errors.ts';
import type { Lab } from '../lab.ts';
import type { Visit } from '../visit.ts';
import { type Check, demand, demandEqual, demandNone } from './check.ts';
import {
  demandItReadsBack,
  demandItResumes,
  demandNoEcho,
  differences,
  earlierSave,
  LONG_PLAY_MS,
  losses,
  madeUpSave,
} from './reading.ts';
import { eventOf, hasSave, saveOf, TEN_LEVELS } from './round.ts';
import { flawsOfState } from './schemas.ts';

const ALWAYS_PLAYED = 'a JSON string';

export const lateState: Check = {
  id: 'late-state',
  title: 'A state set after og-ready is taken',
  needs: 'play',
  run: (lab) =>
    lab.visit({ inputs: TEN_LEVELS }, async (visit) => {
      await visit.set({ state: earlierSave(lab) });
      await demandItResumes(lab, visit, 'With a save set after og-ready');
    }),
};

export const resume: Check = {
  id: 'resume',
  title: 'A save resumes, whether it is set before the element is defined or before it is connected',
  needs: 'play',
  restsOn: ['late-state'],
  async run(lab) {
    const state = earlierSave(lab);
    for (const mountFirst of [true, false]) {
      await lab.visit({ inputs: { state, ...TEN_LEVELS }, mountFirst }, async (visit) => {
        const when = `With a save set before the element is ${mountFirst ? 'defined' : 'connected'}`;
        const isHidden = await visit.page.evaluate(() => {
          const { element } = ogCheck.host;
          return Object.hasOwn(element, 'state') && 'state' in Object.getPrototypeOf(element);
        });
        demand(!isHidden, `${when}, it stays on the element, and hides the class's state from later saves.`);
        await demandItResumes(lab, visit, when);
        await demandNoEcho(visit);
      });
    }
  },
};

async function give(visit: Visit, shape: string, save: GameState): Promise<void> {
  await visit.set({ state: null });
  await visit.set({ state: BACK_ENDS[shape]!(save) }).catch((error: unknown) => {
    throw Error(`Given ${shape}, setting state threw: ${messageOf(error).replace('page.evaluate: ', '')}`);
  });
}

async function demandItPlaysOn(visit: Visit, shape: string, save: GameState): Promise<void> {
  const later = saveOf(await visit.play('win'));
  demandNone(`Given ${shape}`, [...losses(later, save), ...flawsOfState(later, save.gameId)]);
}

async function demandFreshStart(visit: Visit): Promise<void> {
  await visit.set({ state: null });
  const blank = { currentLevel: 1, totalPlayMs: 0 };
  if (!differences(await visit.state(), blank, Object.keys(blank)).length) return;
  const round = await visit.play('win');
  demandEqual('After null, the level played', eventOf(round, 'og-level-start').detail.level, 1);
  demand(saveOf(round).totalPlayMs < LONG_PLAY_MS, "After null, the next save still has the last one's totalPlayMs.");
}

/** The one that the shape changes most comes first. Only the save after a loss has empty fields. */
function savesFor(lab: Lab, shape: string): GameState[] {
  const [{ loss }, full] = [lab.run!, earlierSave(lab)];
  const empty = hasSave(loss) ? saveOf(loss) : { ...full, currentLevel: 1, completedLevels: [], bestTimes: {} };
  return shape.includes('empty') ? [empty, full] : [full, empty];
}

export const backEnds: Check = {
  id: 'back-ends',
  title: 'A save resumes in whatever shape a back end left it, and null starts afresh',
  needs: 'play',
  restsOn: ['state', 'late-state'],
  run: (lab) =>
    lab.visit({ inputs: TEN_LEVELS }, async (visit) => {
      // Each has a time of its own, so that none passes on what is left of the last.
      let totalPlayMs = 0;
      for (const shape of Object.keys(BACK_ENDS)) {
        for (const original of savesFor(lab, shape)) {
          const save = { ...original, totalPlayMs: (totalPlayMs += 2 * LONG_PLAY_MS) };
          await give(visit, shape, save);
          // A state that reads back in its first shape has been understood. One round shows that it is used as well.
          const read = await visit.state();
          const isUnderstood = !differences(read, save).length && !flawsOfState(read, save.gameId).length;
          if (isUnderstood && shape !== ALWAYS_PLAYED) continue;
          await demandItPlaysOn(visit, shape, save);
          break;
        }
      }
      await demandNoEcho(visit);
      await demandFreshStart(visit);
    }),
};

export const readBack: Check = {
  id: 'read-back',
  title: 'state reads as the save that was set or last emitted, and is up to date before a level ends',
  needs: 'start, better play',
  async run(lab) {
    const { loss, firstWin, lastWin, states = [] } = lab.run ?? {};
    for (const [index, round] of [loss, firstWin, lastWin].entries()) {
      // A round with no save is for `order` to report.
      if (!round || !hasSave(round)) continue;
      const ending = eventOf(round, index ? 'og-level-complete' : 'og-level-fail');
      demandNone('After a round', differences(states[index], saveOf(round)));
      demandNone(`During ${ending.type}`, differences(ending.state, saveOf(round)));
    }
    // A save that isn't taken won't read back either.
    if (lab.failed.has('late-state') || lab.failed.has('resume'))
      return { unchecked: 'Not checked with a save set, until late-state and resume pass.' };
    const state = madeUpSave(lab);
    await lab.visit({ inputs: { ...TEN_LEVELS, state } }, async (visit) => {
      await demandItReadsBack(visit, 'With a save set before it is connected', state);
      const later = { ...state, totalPlayMs: 2 * LONG_PLAY_MS };
      await visit.set({ state: later });
      await demandItReadsBack(visit, 'With a save set after og-ready', later);
    });
  },
};
