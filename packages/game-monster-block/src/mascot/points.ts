// Goes through a mascot's vertices: to place them as its bones do, and to make the coarse mesh that casts its shadow.
import { Field } from 'og-core';
import type { Body } from './body.ts';
import { type Matrix, minus } from './matrix.ts';
import { refuse, STEP, type Work } from './work.ts';

/** The shadow's mesh has one vertex to a cell, and this many cells along the mascot. A shadow's blur hides the rest. */
const CELLS = 20;

/** Calls `visit` with each vertex's place. */
export function* eachPoint(
  { vertices }: Body,
  matrices: Matrix[],
  visit: (x: number, y: number, z: number, vertex: number) => void,
): Work<void> {
  const flat = new Float64Array(12 * matrices.length);
  matrices.forEach((matrix, bone) => flat.set(matrix, 12 * bone));
  const step = (from: number, to: number): void => {
    for (let vertex = from; vertex < to; vertex++) {
      const at = vertex * Field.Count;
      const a = vertices[at]!;
      const b = vertices[at + 1]!;
      const c = vertices[at + 2]!;
      let x = 0;
      let y = 0;
      let z = 0;
      for (let bond = 0; bond < 4; bond++) {
        const packed = vertices[at + Field.Bonds + bond]!;
        if (packed === 0) continue;
        const row = (packed | 0) * 12;
        const weight = (packed - (packed | 0)) * 2;
        x += weight * (flat[row]! * a + flat[row + 1]! * b + flat[row + 2]! * c + flat[row + 3]!);
        y += weight * (flat[row + 4]! * a + flat[row + 5]! * b + flat[row + 6]! * c + flat[row + 7]!);
        z += weight * (flat[row + 8]! * a + flat[row + 9]! * b + flat[row + 10]! * c + flat[row + 11]!);
      }
      visit(x, y, z, vertex);
    }
  };
  const count = vertices.length / Field.Count;
  for (let from = 0; from < count; from += STEP) yield step(from, Math.min(from + STEP, count));
}

export interface Bounds {
  centre: number[];
  height: number;
  /** Its longest side. */
  size: number;
}

export function* boundsOf(body: Body, matrices: Matrix[]): Work<Bounds> {
  const low = [Infinity, Infinity, Infinity];
  const high = minus([0, 0, 0], low);
  yield* eachPoint(body, matrices, (...point) => {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis]!, point[axis]!);
      high[axis] = Math.max(high[axis]!, point[axis]!);
    }
  });
  const sides = minus(high, low);
  const size = Math.max(...sides);
  if (!(size > 1e-9 && size < 1e9)) refuse();
  return { centre: low.map((least, axis) => least + sides[axis]! / 2), height: sides[1]!, size };
}

/** Gives the body's indices, and after them its shadow's. Neighbours that follow one bone become one vertex. */
export function* withShadow(body: Body, matrices: Matrix[], size: number): Work<Uint32Array> {
  const { vertices, indices } = body;
  const [cells, standIns] = [new Map<number, number>(), new Uint32Array(vertices.length / Field.Count)];
  const cell = (length: number): number => Math.floor((length / size) * CELLS) & 31;
  yield* eachPoint(body, matrices, (x, y, z, vertex) => {
    const key = (vertices[vertex * Field.Count + Field.Bonds]! << 15) | (cell(x) << 10) | (cell(y) << 5) | cell(z);
    if (!cells.has(key)) cells.set(key, vertex);
    standIns[vertex] = cells.get(key)!;
  });
  const all = new Uint32Array(2 * indices.length);
  let count = indices.length;
  all.set(indices);
  for (let at = 0; at < indices.length; at += 3) {
    if (at % STEP === 0) yield;
    const [a, b, c] = [standIns[indices[at]!]!, standIns[indices[at + 1]!]!, standIns[indices[at + 2]!]!];
    if (a !== b && b !== c && c !== a) all.set([a, b, c], (count += 3) - 3);
  }
  return all.slice(0, count);
}
