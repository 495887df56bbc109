// What the game reports as it is played.
import type { Lab } from '../lab.ts';
import type { Heard } from '../page/host.ts';
import { type Check, demand, demandEqual, demandNone } from './check.ts';
import { eventOf, hasSave, outlineOf, saveOf, TWO_LEVELS } from './round.ts';
import { flawsOfEvent, flawsOfState } from './schemas.ts';

const FIRST_WIN = 'og-level-start 1, og-level-complete 1, og-state-change';

const roundsOf = ({ run }: Lab): Heard[][] => [run!.loss, run!.firstWin, run!.lastWin];

export const play: Check = {
  id: 'play',
  title: 'The driver can lose a level, and then win two',
  needs: 'play',
  async run(lab) {
    lab.run = await lab.visit({ inputs: TWO_LEVELS }, async (visit) => {
      await visit.set({ muted: true });
      await visit.page.evaluate(() => ogCheck.sound.start());
      const [loss, afterLoss] = [await visit.play('lose'), await visit.state()];
      const [firstWin, afterWin, earlier] = [await visit.play('win'), await visit.state(), await visit.events()];
      await visit.play('win');
      await visit.linger();
      const [lastWin, states] = [
        (await visit.events()).slice(earlier.length),
        [afterLoss, afterWin, await visit.state()],
      ];
      const sounds = await visit.page.evaluate(() => ogCheck.sound.heard());
      const changedSaves = await visit.page.evaluate(() => ogCheck.host.changedSaves().emitted);
      for (const error of visit.errors) lab.usualErrors.add(error);
      return { loss, firstWin, lastWin, states, sounds, changedSaves, saveSteps: visit.saveSteps };
    });
  },
};

export const order: Check = {
  id: 'order',
  title: "A round's events come in order, with og-game-complete after the last level",
  needs: 'play',
  run({ run }) {
    demandEqual('A loss', outlineOf(run!.loss), 'og-level-start 1, og-level-fail 1, og-state-change');
    demandEqual('A win', outlineOf(run!.firstWin), FIRST_WIN);
    const ending = 'og-level-start 2, og-level-complete 2, og-game-complete, og-state-change';
    demandEqual('A win of the last level', outlineOf(run!.lastWin), ending);
  },
};

export const events: Check = {
  id: 'events',
  title: "Events come from the element, bubble, are composed, and have exactly the contract's fields",
  needs: 'start, better play',
  run(lab) {
    const { ready, gameId } = lab.game!;
    const flaws = [ready, ...(lab.run ? roundsOf(lab).flat() : [])].flatMap((event) => flawsOfEvent(event, gameId));
    demandNone('Wrong', flaws);
  },
};

export const state: Check = {
  id: 'state',
  title: "The state has the contract's fields and no other",
  needs: 'play',
  run(lab) {
    // A loss with no save is for `order` to report.
    const rounds = roundsOf(lab).filter((round, index) => index || hasSave(round));
    const flaws = rounds.flatMap((round) => flawsOfState(saveOf(round), lab.game!.gameId));
    demandNone('Wrong', flaws);
  },
};

export const progress: Check = {
  id: 'progress',
  title: 'The saves agree with the events',
  needs: 'play',
  restsOn: ['order', 'events', 'state'],
  run(lab) {
    const { loss, firstWin, lastWin } = lab.run!;
    const levels = roundsOf(lab).map((round) => saveOf(round).currentLevel);
    demandEqual('currentLevel after a loss and two wins', levels, [1, 2, 2]);
    demand(saveOf(loss).totalPlayMs > 0, 'A failed round adds nothing to totalPlayMs.');
    demandEqual('completedLevels after a loss', saveOf(loss).completedLevels, []);

    const last = saveOf(lastWin);
    const [first, second] = [eventOf(firstWin, 'og-level-complete'), eventOf(lastWin, 'og-level-complete')];
    demandEqual('The list of completed levels', last.completedLevels.map(({ level }) => level).sort(), [1, 2]);
    demandEqual('bestTimes', last.bestTimes, { 1: first.detail.durationMs, 2: second.detail.durationMs });
    demandEqual('totalMs', eventOf(lastWin, 'og-game-complete').detail.totalMs, last.totalPlayMs);
  },
};

export const random: Check = {
  id: 'random',
  title: 'A round in random mode is reported as level 1, and saved as level 0',
  needs: 'play',
  restsOn: ['order', 'events', 'state'],
  run: (lab) =>
    lab.visit({ inputs: { mode: 'random' } }, async (visit) => {
      const { gameId } = lab.game!;
      const round = await visit.play('win');
      demandEqual('A win', outlineOf(round), FIRST_WIN);
      const save = saveOf(round);
      demandNone('Wrong', [...round.flatMap((event) => flawsOfEvent(event, gameId)), ...flawsOfState(save, gameId)]);
      demandEqual('currentLevel', save.currentLevel, 1);
      demandEqual(
        'The list of completed levels',
        save.completedLevels.map(({ level }) => level),
        [0],
      );
    }),
};
