// Makes the element's `round` from the world's gauges.
import { CommonGauge, type Gauges } from 'og-core';
import { BUILDING_KINDS, BuildingField, CAR_STATES, CarField, Gauge, MONSTERS, TWISTS } from '../generated/names.ts';
import type { Edition, Round } from './types.ts';

export const EDITIONS: Edition[] = ['classic', 'grand'];

export function medalScores(gauges: Gauges): number[] | undefined {
  return gauges[Gauge.Gold] ? [gauges[Gauge.Bronze]!, gauges[Gauge.Silver]!, gauges[Gauge.Gold]] : undefined;
}

export function readRound(gauges: Gauges, level: number): Round {
  // Rust's floats have about seven digits, so the rest would be noise.
  const read = (gauge: number): number => Math.round(gauges[gauge]! * 1e4) / 1e4;
  const list = <Item>(start: number, size: number, length: number, item: (at: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => item(start + index * size));
  const [bronze, silver, gold] = medalScores(gauges) ?? [];
  return {
    block: read(CommonGauge.Block),
    edition: EDITIONS[read(CommonGauge.Edition)]!,
    medals: gold ? { bronze: bronze!, silver: silver!, gold } : null,
    level,
    quota: read(CommonGauge.Goal),
    twists: TWISTS.filter((_, bit) => read(Gauge.Twists) & (1 << bit)),
    timeLeftMs: read(CommonGauge.TimeLeftMs),
    score: read(CommonGauge.Score),
    destroyed: read(CommonGauge.Done),
    combo: read(Gauge.Combo),
    bestCombo: read(Gauge.BestCombo),
    multiplier: read(Gauge.Multiplier),
    stompReadyInMs: read(Gauge.StompReadyInMs),
    monster: {
      id: MONSTERS[read(Gauge.Monster)]!,
      x: read(Gauge.X),
      z: read(Gauge.Z),
      heading: read(Gauge.Heading),
      holding: !!read(Gauge.Holding),
    },
    buildings: list(Gauge.Buildings, BuildingField.Count, read(Gauge.BuildingCount), (at) => ({
      x: read(at + BuildingField.X),
      z: read(at + BuildingField.Z),
      halfX: read(at + BuildingField.HalfX),
      halfZ: read(at + BuildingField.HalfZ),
      height: read(at + BuildingField.Height),
      floors: read(at + BuildingField.Floors),
      health: read(at + BuildingField.Health),
      ...(read(Gauge.Look) && { kind: BUILDING_KINDS[read(at + BuildingField.Kind)]! }),
    })),
    cars: list(Gauge.Cars, CarField.Count, 13, (at) => ({
      x: read(at + CarField.X),
      z: read(at + CarField.Z),
      state: CAR_STATES[read(at + CarField.State)]!,
    })),
  };
}
