// Makes the one mesh that holds all of a logo's showings. `logo.rs` says which bone each part follows.
import type { Figure } from '../../picture/figure.ts';
import type { Sticker } from './sticker.ts';

/** x, y and z, each from -1 to 1, and y upward. */
type Point = number[];

const BONES = 32;
const DISC_SIDES = 48;
const FRONT = [0, 0, 1];
/** The outline's cells are this share of the rim. */
const CELL = 0.55;
const SQUARE = [
  [-1, -1, 0],
  [1, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
];

export function logoMesh(sticker: Sticker): Figure {
  const { canvas, plate } = sticker;
  const [vertices, indices]: [number[], number[]] = [[], []];
  /** A convex face. It shows the picture, or else the plate's colour times `shade`. */
  function face(bone: number, points: Point[], shade = 0, normal = FRONT): void {
    const first = vertices.length / 16;
    const colour = shade ? [...plate.map((byte) => (byte / 255) * shade), 0] : [1, 1, 1, 1];
    points.forEach(([x, y, z], at) => {
      vertices.push(x!, y!, z!, (1 + x!) / 2, ...normal, (1 - y!) / 2, ...colour, bone + 0.5, 0, 0, 0);
      if (at > 1) indices.push(first, first + at - 1, first + at);
    });
  }

  // The sculpture, by marching squares. Whole cells of a row are joined.
  const { depths, columns, rows } = outline(sticker);
  const point = (x: number, y: number, z = 1): Point => [(2 * x) / (columns - 1) - 1, 1 - (2 * y) / (rows - 1), z];
  for (let y = 0; y < rows - 1; y++) {
    for (let x = 0, from = 0; x < columns - 1; x++) {
      const corners = [x, x, x + 1, x + 1].map((at, corner) => [at, y + +(corner % 3 > 0)] as const);
      const inside = corners.map(([x, y]) => depths[y * columns + x]!);
      if (inside.every((depth) => depth > 0)) continue;
      if (from < x) face(0, [point(from, y - 0.02), point(from, y + 1.02), point(x, y + 1.02), point(x, y - 0.02)]);
      from = x + 1;
      /** Each is x and y, and then 1 where the outline leaves the logo. */
      const edge = corners.flatMap(([x, y], corner) => {
        const [here, there, [nextX, nextY]] = [inside[corner]!, inside[(corner + 1) % 4]!, corners[(corner + 1) % 4]!];
        const along = here / (here - there);
        const crossing = [x + (nextX - x) * along, y + (nextY - y) * along, +(here > 0)];
        return [...(here > 0 ? [[x, y]] : []), ...(here > 0 !== there > 0 ? [crossing] : [])];
      });
      face(
        0,
        edge.map(([x, y]) => point(x!, y!)),
      );
      edge.forEach(([x, y, leaves], at) => {
        if (!leaves) return;
        const [toX, toY] = edge[(at + 1) % edge.length] as [number, number];
        const up = (x! - toX) / (Math.hypot(toX - x!, toY - y!) || 1);
        const wall = [point(x!, y!), point(x!, y!, -1), point(toX, toY, -1), point(toX, toY)];
        // The logo glows, so its sides bring their own shade. A dark plate's are lighter than its face.
        face(0, wall, (0.68 + up * 0.14) * (plate[0]! < 99 ? 2.6 : 1), [y! - toY, x! - toX, 0]);
      });
    }
  }

  const turn = (side: number): number => (side / DISC_SIDES) * 2 * Math.PI;
  face(
    1,
    Array.from({ length: DISC_SIDES }, (_, side) => [Math.cos(turn(side)), Math.sin(turn(side)), 0]),
    1,
  );
  for (let bone = 2; bone < BONES; bone++) face(bone, SQUARE, 1 - (bone % 2));
  return {
    vertices: new Float32Array(vertices),
    indices: new Uint32Array(indices),
    shadowIndexCount: 0,
    isTwoSided: true,
    skins: [canvas],
  };
}

/** A grid over the sticker. Each point has how far it is inside the rim's outer edge, and is negative outside it. */
function outline({ canvas: { width, height }, inked, rim, isOnWhite }: Sticker): Record<'columns' | 'rows', number> & {
  depths: Float32Array;
} {
  const [columns, rows] = [Math.ceil(width / rim / CELL), Math.ceil(height / rim / CELL)];
  const [across, down] = [(width - 1) / (columns - 1), (height - 1) / (rows - 1)];
  const reach = Math.ceil(rim + across);
  const depths = new Float32Array(columns * rows).map((_, at) => {
    const [x, y] = [Math.round((at % columns) * across), Math.round(Math.floor(at / columns) * down)];
    if (at < columns || at % columns === 0 || x === width - 1 || y === height - 1) return -1;
    let nearest = inked[y * width + x] ? 0 : reach * reach;
    for (let dy = -reach; dy <= reach && nearest; dy += 2)
      for (let dx = Math.max(-reach, -x); dx <= reach && x + dx < width; dx += 2)
        if (inked[(y + dy) * width + x + dx]) nearest = Math.min(nearest, dx * dx + dy * dy);
    return rim - Math.sqrt(nearest);
  });
  if (isOnWhite) {
    const outside = new Set([0]);
    for (const at of outside)
      for (const step of [1, -1, columns, -columns]) if (depths[at + step]! <= 0) outside.add(at + step);
    depths.forEach((depth, at) => outside.has(at) || (depths[at] = Math.max(depth, 1)));
  }
  return { depths, columns, rows };
}
