// Gathers what the next round depends on, and puts the round that is planned into an engine.
import type { Wasm } from '../../generated/bridge.ts';
import type { Kit } from '../kit.ts';
import type { Ask, Step } from '../planning/plan.ts';
import { setupOf } from '../planning/setup.ts';

/** `address` gives the page's address. It may leave any round in the engine. */
export function askFor(kit: Kit, wasm: Wasm, step: Step, address: () => string): Ask {
  const { host, watched } = kit;
  const { progress } = host.save;
  const [seed, levelCount] = [host.get('seed'), host.get('levelCount')];
  const ask: Ask = {
    step,
    mode: host.get('mode'),
    levelCount,
    seed,
    attempts: host.get('attempts'),
    isDaily: !!host.get('daily'),
    onlyOffersLinks: host.get('links') === 'offer',
    url: host.get('challengeUrl') === 'none' ? '' : address(),
    today: kit.date,
    dailyRound: kit.dailyRound,
    levelDue: Math.min(progress.replaying || levelCount, progress.levelReached, levelCount),
    editions: ['classic'],
    edition: 0,
    watched: watched ? setupOf(wasm, watched) : undefined,
    blockAfter: (block) => (seed === undefined ? (Math.random() * 2 ** 32) >>> 0 : wasm.seedAfter(block)),
  };
  kit.each((hooks) => hooks.ask?.(ask, wasm));
  return ask;
}

/** Puts the round on show into an engine, as it was dealt. */
export function load(kit: Kit, wasm: Wasm): void {
  const { plan, watched } = kit;
  if (watched) return void wasm.watch(watched);
  wasm.load(plan.seed, plan.level, plan.levelCount, kit.variant, plan.edition);
  kit.each((hooks) => hooks.loaded?.(wasm));
}
