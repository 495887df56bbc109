// Makes the element's `round` and its `og-knockout` from the world's gauges.
import { CommonGauge, type Gauges, type Link } from 'og-core';
import { CAUSES, EFFECTS, FighterField, Gauge, STAGES } from '../generated/names.ts';
import { THEMES } from './looks.ts';
import type { Effect, Round } from './types.ts';

/** By seat. They are names, so no language translates them. */
const NAMES = 'Pip Moss Tiko Bram Dilly Nub Zink Umi Otto Luma'.split(' ');

/** Gives what `read` makes of each fighter's own gauges. */
function eachFighter<Item>(
  gauges: Gauges,
  read: (field: (field: FighterField) => number, seat: number) => Item,
): Item[] {
  // Rust's floats have about seven digits, so the rest would be noise.
  return Array.from({ length: gauges[Gauge.Count]! }, (_, seat) =>
    read((field) => Math.round(gauges[Gauge.Fighters + seat * FighterField.Count + field]! * 1e4) / 1e4, seat),
  );
}

export function effectsOf(gauges: Gauges): Effect[] {
  return EFFECTS.filter((_, bit) => gauges[Gauge.Effects]! & (1 << bit));
}

export function readRound(gauges: Gauges, level: number, names?: string[]): Round {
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
    })),
  };
}

/** Tells of each knockout once, those of a match that is skipped too. */
export function herald(link: Link): (gauges: Gauges) => void {
  const told = new Set<number>();
  return (gauges) =>
    eachFighter(gauges, (read, fighter) => {
      if (read(FighterField.Alive) || told.has(fighter)) return;
      told.add(fighter);
      const by = read(FighterField.By);
      return { fighter, by: NAMES[by] ? by : null, cause: CAUSES[read(FighterField.Cause)] };
    }).forEach((knockout) => knockout && link.emit('og-knockout' as never, knockout as never));
}
