// Makes the element's `round` and its `og-knockout` from the world's gauges.
import { CommonGauge, type Feature, type Gauges, type Plan } from 'og-core';
import { CAUSES, FighterField, Gauge, STAGES } from '../generated/names.ts';
import { effectsOf, fieldOf } from './gauges.ts';
import { THEMES } from './looks.ts';
import type { Details, Round } from './types.ts';

/** By seat. They are names, so no language translates them. */
const NAMES = 'Pip Moss Tiko Bram Dilly Nub Zink Umi Otto Luma'.split(' ');

/** By the plan of an online match, the names of those in its seats. */
export const peoplesNames = new WeakMap<Plan, string[]>();

/** Gives what `read` makes of each fighter's own gauges. */
function eachFighter<Item>(
  gauges: Gauges,
  read: (field: (field: FighterField) => number, seat: number) => Item,
): Item[] {
  // Rust's floats have about seven digits, so the rest would be noise.
  return Array.from({ length: gauges[Gauge.Count]! }, (_, seat) =>
    read((field) => Math.round(fieldOf(gauges, seat, field) * 1e4) / 1e4, seat),
  );
}

export function readRound(gauges: Gauges, level: number, plan: Plan): Round {
  const names = peoplesNames.get(plan);
  return {
    seed: gauges[CommonGauge.Block]!,
    level,
    turn: gauges[Gauge.Turn]!,
    stage: STAGES[gauges[Gauge.Stage]!]!,
    theme: THEMES[gauges[Gauge.Theme]!]!,
    radius: gauges[Gauge.Radius]!,
    timeLeftMs: gauges[CommonGauge.TimeLeftMs]!,
    effects: effectsOf(gauges),
    seat: gauges[Gauge.Seat]!,
    people: gauges[Gauge.People]!,
    score: gauges[CommonGauge.Score]!,
    won: !!gauges[CommonGauge.Won],
    knockouts: gauges[Gauge.Knockouts]!,
    timesPicked: gauges[Gauge.TimesPicked]!,
    turnsSurvived: gauges[Gauge.TurnsSurvived]!,
    fighters: eachFighter(gauges, (read, seat) => ({
      name: names?.[seat] || NAMES[seat]!,
      x: read(FighterField.X),
      y: read(FighterField.Y),
      z: read(FighterField.Z),
      alive: !!read(FighterField.Alive),
      hunter: !!read(FighterField.Hunter),
      person: !!read(FighterField.Person),
      score: read(FighterField.Score),
    })),
  };
}

/** Tells of each knockout once, those of a match that is skipped too. */
export const knockouts: Feature<unknown, never, Details> = {
  join({ host }) {
    const told = new Set<number>();
    return {
      planned: () => told.clear(),
      cued(_, gauges) {
        // They are all read first, since a listener may deal another match.
        const fresh = eachFighter(gauges, (read, fighter) => {
          if (read(FighterField.Alive) || told.has(fighter)) return;
          told.add(fighter);
          const by = read(FighterField.By);
          return { fighter, by: NAMES[by] ? by : null, cause: CAUSES[read(FighterField.Cause)]! };
        });
        for (const knockout of fresh) if (knockout) host.emit('og-knockout', knockout);
      },
    };
  },
};
