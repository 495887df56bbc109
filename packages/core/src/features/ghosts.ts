// Races a round against a replay: that of the friend whose link it is, the host's `ghost`, or the player's own best.
import { CommonGauge, type Wasm } from '../../generated/bridge.ts';
import { type Feature, type Hooks, type Kit, Place } from '../kit.ts';
import { Step } from '../planning/plan.ts';
import { setupOf } from '../planning/setup.ts';
import { button, chip, show } from '../views/parts.ts';

const ROUNDS_KEPT = 32;

export const ghosts: Feature = { join };

function join(kit: Kit): Hooks {
  const { host, words } = kit;
  /** The player's best run of each round that was played lately. */
  const bests = new Map<string, [score: number, replay: string]>();
  /** The same text for the same setup. */
  let round = '';
  /** In order of precedence. */
  let rivals: (string | undefined)[] = [];
  /** One of them fits the round on show, even if the player has turned them off. */
  let fits = false;
  /** The host's ghost, once it deals its round no more. It is still raced wherever it fits. */
  let spent: string | undefined;
  let hasBegun = false;

  const isOn = (): boolean => host.get('ghosts') === 'on';
  /** A ghost can leave a round under way, but not join one. */
  function send(wasm: Wasm): void {
    if (!hasBegun) fits = rivals.some((replay) => replay && wasm.race(replay));
    if (!isOn()) wasm.race('');
  }

  return {
    ask(ask, wasm) {
      const ghost = host.get('ghost');
      if (!ghost || ask.step === Step.NewBlock || ask.step === Step.NextLevel) spent = ghost;
      if (ghost === spent || (ask.ghost = setupOf(wasm, ghost!))) return;
      spent = ghost;
      // The round is half dealt, and a listener may ask for another.
      queueMicrotask(() => host.report('bad-input', 'ghost must be a replay of this game'));
    },
    planned() {
      const { plan } = kit;
      if (plan.ghostJoins) spent = host.get('ghost');
      round = `${[plan.seed, plan.level, plan.levelCount, plan.edition]}`;
      rivals = [plan.challenge?.ghost, host.get('ghost'), plan.isRetry ? bests.get(round)?.[1] : ''];
      hasBegun = false;
    },
    loaded: send,
    cued: () => (hasBegun = true),
    ended({ outcome, score, replay }) {
      const best = bests.get(round);
      if (outcome === 'abandoned' || score <= (best?.[0] ?? -1)) return;
      if (!best && bests.size >= ROUNDS_KEPT) bests.clear();
      bests.set(round, [score, replay]);
    },
    changed(name, newPlayer) {
      if (newPlayer) bests.clear();
      if (name === 'ghosts' && kit.lease.wasm && kit.dealt && !kit.watched) send(kit.lease.wasm);
    },
    views: {
      [Place.Switches]: () =>
        show(fits, () =>
          button({
            content: words.say('ghost'),
            click: () => host.choose('ghosts', isOn() ? 'off' : 'on'),
            part: 'ghosts',
            pressed: isOn(),
          }),
        ),
      [Place.Standings]: () =>
        show(kit.readout.read(CommonGauge.HasGhost), () => {
          const lead = kit.readout.read(CommonGauge.Lead);
          return chip(words.say(lead < 0 ? 'behind' : 'ahead', Math.abs(lead)), lead < 0 ? '' : 'accent');
        }),
    },
  };
}
