// Where a mascot's flesh is, without going through its vertices, and what can be done with its arms.
import { Field } from 'og-core';
import type { Body } from './body.ts';
import { compose, cross, dot, type Matrix, minus, multiply, originOf } from './matrix.ts';
import type { Skeleton } from './skeleton.ts';
import { STEP, type Work } from './work.ts';

/** For each bone, the sums of its vertices' x, y and z by their weights, and of those weights. */
export type Masses = number[][];

export function* weigh({ vertices, skeleton }: Body): Work<Masses> {
  const masses = skeleton.bones.map(() => [0, 0, 0, 0]);
  for (let at = 0; at < vertices.length; at += Field.Count) {
    if (at % (STEP * Field.Count) === 0) yield;
    for (let bond = 0; bond < 4; bond++) {
      const packed = vertices[at + Field.Bonds + bond]!;
      const mass = masses[Math.floor(packed)]!;
      for (let part = 0; part < 4; part++) mass[part]! += (packed % 1) * (part < 3 ? vertices[at + part]! : 1);
    }
  }
  return masses;
}

/** The middle of these bones' vertices. */
export function middleOf(bones: number[], masses: Masses, matrices: Matrix[]): number[] {
  const total = bones.reduce((sum, bone) => sum + masses[bone]![3]!, 0) || 1;
  return [0, 4, 8].map(
    (row) =>
      bones.reduce((sum, bone) => {
        const [mass, own] = [masses[bone]!, matrices[bone]!.slice(row)];
        return sum + dot(own, mass) + own[3]! * mass[3]!;
      }, 0) / total,
  );
}

/** Those that have a skin, if any has. The rest are then what it holds or wears. */
export function fleshOf({ bones }: Skeleton, among = [...bones.keys()]): number[] {
  const skinned = among.filter((bone) => bones[bone]!.bind);
  return skinned.length ? skinned : among;
}

export interface Arm {
  /** Its shoulder's link, and all the bones from there down. */
  link: number;
  bones: number[];
}

/** Each is the first link down its branch that is called an arm, as a farmer and his armour aren't. */
export function armsOf({ links, bones }: Skeleton): Arm[] {
  const shoulders: number[] = [];
  links.forEach(({ node, parent }, link) => {
    const above = shoulders[parent] ?? -1;
    shoulders.push(above < 0 && /(?<![fhw])arm(?!ature|[oy])/i.test(node.name!) ? link : above);
  });
  const found = new Set(shoulders.filter((link) => link >= 0));
  if (found.size !== 2) return [];
  return [...found].map((link) => ({
    link,
    bones: [...bones.keys()].filter((bone) => shoulders[bones[bone]!.link] === link),
  }));
}

/** Swings a whole arm about its shoulder, from one direction to another. */
export function swing({ bones }: Arm, shoulder: Matrix, from: number[], to: number[], matrices: Matrix[]): void {
  const rotation = [...cross(from, to), Math.hypot(...from) * Math.hypot(...to) + dot(from, to)];
  const turn = multiply(compose(originOf(shoulder), rotation), compose(minus([0, 0, 0], originOf(shoulder))));
  for (const bone of bones) matrices[bone] = multiply(turn, matrices[bone]!);
}
