// Plays from `round` alone, for the tests and the tooling. It looks for the shortest run of moves that clears something,
// in a small model of the rules in which all has landed.
import type { Keys } from '../../tooling/src/drive/bot.ts';
import type { Round } from '../src/types.ts';

export const OPENING_KEY = 'KeyS';

const WAYS: [key: string, x: number, z: number][] = [
  ['KeyA', -1, 0],
  ['KeyD', 1, 0],
  ['KeyW', 0, -1],
  ['KeyS', 0, 1],
];
const MOST_POSITIONS = 3000;
const TOOL = 'T';

/** Each column is its objects' initials, from the ground up. The worker stands on top of one. */
interface Position {
  columns: string[];
  at: number;
  facing: number;
  first?: string;
}

class Model {
  readonly round: Round;
  readonly ways: typeof WAYS;

  constructor(round: Round) {
    this.round = round;
    this.ways = WAYS.slice(0, round.depth > 1 ? 4 : 2);
  }

  start(): Position {
    const { width, depth, objects, worker } = this.round;
    const columns = Array<string>(width * depth).fill('');
    for (const { x, z, kind, colour, falling } of objects)
      if (!falling) columns[z * width + x]! += kind === 'crate' ? colour![0]! : TOOL;
    const facing = WAYS.findIndex(([, x, z]) => x === worker.facing.x && z === worker.facing.z);
    return { columns, at: worker.z * width + worker.x, facing };
  }

  /** -1 past a wall. */
  beside(column: number, way: number): number {
    const { width, depth } = this.round;
    const [x, z] = [(column % width) + WAYS[way]![1], Math.floor(column / width) + WAYS[way]![2]];
    return x < 0 || z < 0 || x >= width || z >= depth ? -1 : z * width + x;
  }

  /** A step, or with a `rise` of 1 a jump. Gives the column that was pushed to as well. */
  move({ columns, at, first }: Position, facing: number, rise: number): [Position, number?] {
    const [ahead, level] = [this.beside(at, facing), columns[at]!.length + rise];
    const [stack, beyond] = [columns[ahead], this.beside(ahead, facing)];
    const position = { columns, at, facing, first: first ?? (rise ? 'Space' : WAYS[facing]![0]) };
    if (stack === undefined || level >= this.round.height || (rise && stack.length < level)) return [position];
    if (stack.length <= level) return [{ ...position, at: ahead }];
    if (stack.length > level + 1) return [position];
    const left = columns.with(ahead, stack.slice(0, -1));
    if (stack.endsWith(TOOL) && !this.round.worker.tool) return [{ ...position, columns: left, at: ahead }];
    if ((columns[beyond]?.length ?? Infinity) > level) return [position];
    return [{ ...position, columns: left.with(beyond, columns[beyond] + stack.at(-1)!), at: ahead }, beyond];
  }

  /** The object on top of this column is in a match, or ends a row. */
  clears(columns: string[], column: number): boolean {
    const { width, depth } = this.round;
    const y = columns[column]!.length - 1;
    const initial = columns[column]![y];
    const group = new Set([`${column} ${y}`]);
    for (const cell of group) {
      const [at, level] = cell.split(' ').map(Number) as [number, number];
      const around = [[at, level - 1], [at, level + 1], ...this.ways.map((_, way) => [this.beside(at, way), level])];
      for (const [other, height] of around) if (columns[other!]?.[height!] === initial) group.add(`${other} ${height}`);
    }
    const isFull = (start: number, step: number): boolean =>
      Array.from({ length: width }, (_, along) => columns[start + along * step]).every(Boolean);
    const endsRow = !y && (isFull(column - (column % width), 1) || (depth > 1 && isFull(column % width, width)));
    return endsRow || (initial !== TOOL && group.size > 2);
  }
}

function choose(round: Round): string | undefined {
  const { worker, objects, width } = round;
  const model = new Model(round);
  const start = model.start();
  const dangers = objects.filter(({ falling }) => falling).map(({ x, z }) => z * width + x);
  if (worker.y > start.columns[start.at]!.length) return;
  if (objects.some(({ x, y, z }) => x === worker.x && z === worker.z && y === worker.y + 1)) return 'Space';
  const blasts = objects.some(({ kind, colour }) => kind === 'crate' && colour === (worker.toolColour ?? colour));
  if (worker.tool === 'dynamite' && blasts && (worker.toolColour || round.timeLeftMs % 1000 < 200)) return 'KeyE';

  const [queue, seen] = [[start], new Set<string>()];
  let refuge: string | undefined;
  for (const position of queue) {
    const moves = [...model.ways.map((_, way) => [way, 0]), [position.facing, 1]] as [number, number][];
    for (const [next, pushedTo] of moves.map(([way, rise]) => model.move(position, way, rise))) {
      const look = `${next.columns} ${next.at} ${next.facing}`;
      if (seen.has(look) || seen.size > MOST_POSITIONS || (next.at !== start.at && dangers.includes(next.at))) continue;
      const took = pushedTo === undefined && next.columns !== position.columns;
      if (took || (pushedTo !== undefined && model.clears(next.columns, pushedTo))) return next.first;
      if (next.at !== start.at) refuge ??= next.first;
      seen.add(look);
      queue.push(next);
    }
  }
  // In a pit, any tool may be the way out.
  if (!refuge && worker.tool) return 'KeyE';
  return dangers.includes(start.at) || round.timeLeftMs % 3000 < 400 ? refuge : undefined;
}

export function keysFor(round: Round): Keys {
  // The clock waits for a first move.
  const key = choose(round) ?? (round.moves ? undefined : 'Space');
  return key === 'Space' || key === 'KeyE' ? { hold: [], tap: key } : { hold: key ? [key] : [] };
}

export function hasScored({ cleared }: Round): boolean {
  return cleared > 0;
}

export const FIRST_EDITION = 'floor';
