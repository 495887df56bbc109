// Makes the element's `round` from the world's gauges.
import { CommonGauge, type Gauges } from 'og-core';
import { COLOURS, Gauge, KINDS, LAYOUTS, LESSONS, ObjectGauge } from '../generated/names.ts';
import type { DepotObject, Kind, Round } from './types.ts';

export function medalScores(gauges: Gauges): number[] | undefined {
  return gauges[CommonGauge.Level] ? undefined : [0, 1, 2].map((medal) => gauges[Gauge.Medals + medal]!);
}

function readObject(gauges: Gauges, at: number): DepotObject {
  return {
    x: gauges[at + ObjectGauge.X]!,
    y: gauges[at + ObjectGauge.Y]!,
    z: gauges[at + ObjectGauge.Z]!,
    kind: KINDS[gauges[at + ObjectGauge.Kind]!] as Kind,
    colour: COLOURS[gauges[at + ObjectGauge.Colour]!] ?? null,
    falling: !!gauges[at + ObjectGauge.Falling],
  };
}

export function readRound(gauges: Gauges, level: number): Round {
  const { x, y, z, kind, colour } = readObject(gauges, Gauge.Worker);
  const [bronze, silver, gold] = medalScores(gauges) ?? [];
  return {
    seed: gauges[CommonGauge.Block]!,
    level,
    layout: LAYOUTS[gauges[Gauge.Layout]!]!,
    width: gauges[Gauge.Width]!,
    depth: gauges[Gauge.Depth]!,
    height: gauges[Gauge.Height]!,
    lives: gauges[Gauge.Lives]!,
    score: gauges[CommonGauge.Score]!,
    cleared: gauges[Gauge.Cleared]!,
    rows: gauges[Gauge.Rows]!,
    moves: gauges[Gauge.Moves]!,
    bestCombo: gauges[Gauge.BestCombo]!,
    timeLeftMs: gauges[CommonGauge.TimeLeftMs]!,
    load: gauges[Gauge.Load]!,
    medals: bronze ? { bronze, silver: silver!, gold: gold! } : null,
    goal: bronze
      ? null
      : {
          kind: gauges[Gauge.GoalIsRows] ? 'rows' : 'crates',
          colour: COLOURS[gauges[Gauge.GoalColour]!] ?? null,
          count: gauges[CommonGauge.Goal]!,
          done: gauges[CommonGauge.Done]!,
          lesson: LESSONS[gauges[Gauge.Lesson]!] ?? null,
        },
    worker: {
      x,
      y,
      z,
      facing: { x: gauges[Gauge.FacingX]!, z: gauges[Gauge.FacingZ]! },
      tool: gauges[Gauge.Held] ? (kind as Round['worker']['tool']) : null,
      toolColour: colour,
    },
    objects: Array.from({ length: gauges[Gauge.ObjectCount]! }, (_, index) =>
      readObject(gauges, Gauge.Objects + index * ObjectGauge.Count),
    ),
    next: readObject(gauges, Gauge.Next),
  };
}
