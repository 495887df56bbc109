// Plays from `round` alone, for the tests and the tooling. It keeps away from hunters and the rim, and dashes from under
// one who is in the air. As a hunter it leaps at the nearest toy. Once it is out, it skips to the end.
import type { Keys } from '../../tooling/src/drive/bot.ts';
import type { Fighter, Round } from '../src/types.ts';

export const OPENING_KEY = 'KeyS';
export const LEAD_IN_MS = 2500;
/** With one try it can't count on beating nine hard bots, so `og-check` gives it a duel that it can win. */
export const EASY_INPUTS = { rules: { fighters: 2, botSkill: 'easy', floorChance: 0, fightersChance: 0 } };

type Spot = Pick<Fighter, 'x' | 'z'>;

const WAYS = ['', 'D', 'DS', 'S', 'SA', 'A', 'AW', 'W', 'WD'].map((keys, at) => {
  const [angle, length] = [((at - 2) * Math.PI) / 4, at ? 1 : 0];
  return { hold: [...keys].map((key) => `Key${key}`), x: Math.cos(angle) * length, z: Math.sin(angle) * length };
});

const apart = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.z - b.z);

/** What it saw at its last decision, which tells it how the others move. */
let last: Round | undefined;

export function keysFor(round: Round): Keys {
  const before = last?.turn === round.turn && last.seed === round.seed ? last : round;
  const me = (last = round).fighters[0]!;
  if (!round.turn) return { hold: [OPENING_KEY] };
  if (!me.alive) return { hold: [], tap: 'Space' };

  const [rival] = round.fighters
    .map((other, seat) => {
      const was = before.fighters[seat] ?? other;
      return { ...other, x: other.x + (other.x - was.x) * 1.5, z: other.z + (other.z - was.z) * 1.5 };
    })
    .filter(({ alive, hunter }) => alive && hunter !== me.hunter && round.stage === 'hunt')
    .sort((a, b) => apart(a, me) - apart(b, me));
  const gap = rival ? apart(rival, me) : Infinity;
  const dashes = !me.hunter && gap < 2.5 && rival!.y > 3;
  const leaps = me.hunter && (me.y ? me.y > 2.5 && gap < 2.6 : gap < 6);
  const cost = (way: Spot): number => {
    const step = dashes ? 4.5 : 1.6;
    const spot = { x: me.x + way.x * step, z: me.z + way.z * step };
    const [out, distance] = [Math.hypot(spot.x, spot.z), rival ? apart(spot, rival) : 0];
    return out * 0.15 + Math.max(0, out + 2.2 - round.radius) * 3 + (me.hunter ? distance : -Math.min(distance, 7));
  };
  const { hold } = WAYS.reduce((best, way) => (cost(way) < cost(best) ? way : best));
  return { hold, tap: dashes ? 'KeyE' : leaps ? 'Space' : undefined };
}

export function hasScored({ turnsSurvived }: Round): boolean {
  return turnsSurvived > 0;
}
