// Crumb's joints and parts: a bun in a chef's hat and oven gloves. It stands on the origin, and faces +Z.
import { type BufferGeometry, CapsuleGeometry, Color, LatheGeometry, SphereGeometry, Vector2, Vector3 } from 'three';

export type Triple = [number, number, number];

/** Each has its place at rest, and comes after its parent. */
export const JOINTS = {
  Hips: { parent: undefined, at: [0, 0.3, 0] },
  Bun: { parent: 'Hips', at: [0, 0.34, 0] },
  Eyes: { parent: 'Bun', at: [0, 0.9, 0.38] },
  Hat: { parent: 'Bun', at: [0, 1.2, -0.04] },
  Arm_L: { parent: 'Bun', at: [0.44, 0.72, 0.03] },
  Hand_L: { parent: 'Arm_L', at: [0.56, 0.58, 0.07] },
  Arm_R: { parent: 'Bun', at: [-0.44, 0.72, 0.03] },
  Hand_R: { parent: 'Arm_R', at: [-0.56, 0.58, 0.07] },
  Leg_L: { parent: 'Hips', at: [0.19, 0.36, 0] },
  Leg_R: { parent: 'Hips', at: [-0.19, 0.36, 0] },
} as const;
export type Joint = keyof typeof JOINTS;

export interface Part {
  geometry: BufferGeometry;
  joint: Joint;
  /** A second joint, and its share of each point. */
  bend?: [Joint, (point: Vector3) => number];
  colour: string | ((point: Vector3) => Color);
  /** It wears the gingham, whose colours are the texture's. */
  isChecked?: boolean;
}

const [CRUST, GOLD, DOUGH, SEED] = ['#e39438', '#ffc768', '#ffe9b8', '#fff3d6'];
const [WHITE, COCOA, BERRY, BLUSH] = ['#fffdf6', '#3a1d14', '#d23c5a', '#f7857a'];
const [MIDDLE, RADII] = [new Vector3(0, 0.76, 0), new Vector3(0.53, 0.5, 0.45)];
/** Over 2, it makes the bun plumper than a ball. */
const PLUMPNESS = 2.5;

const between = (value: number, from: number, to: number): number =>
  Math.min(Math.max((value - from) / (to - from), 0), 1);

/** Where a ray from the bun's middle leaves its crust. */
function crustAt(direction: Vector3): Vector3 {
  const sum = direction.toArray().reduce((total, part) => total + Math.abs(part) ** PLUMPNESS, 0);
  const point = direction.clone().divideScalar(sum ** (1 / PLUMPNESS));
  return point.multiply(RADII).add(MIDDLE);
}

function reshape(geometry: BufferGeometry, move: (point: Vector3) => Vector3): BufferGeometry {
  const { position, normal } = geometry.attributes;
  for (let at = 0; at < position!.count; at++) {
    const [point, out] = [position!, normal!].map((each) => new Vector3().fromBufferAttribute(each, at));
    // The new normal comes from two tiny steps along the surface, so no seam shows.
    const across = new Vector3(0.3, 0.5, 0.81).cross(out!).setLength(1e-4);
    const along = out!.clone().cross(across);
    const moved = move(point!.clone());
    const [a, b] = [across, along].map((step) => move(point!.clone().add(step)).sub(moved));
    position!.setXYZ(at, ...moved.toArray());
    normal!.setXYZ(at, ...a!.cross(b!).normalize().toArray());
  }
  return geometry;
}

/** Lays a shape on the bun, so far round from the front and up from the middle. Its z is its height off the crust. */
function onCrust(geometry: BufferGeometry, round: number, up: number): BufferGeometry {
  return reshape(geometry, ({ x, y, z }) => {
    const direction = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - up - y / RADII.y, round + x / RADII.x);
    return crustAt(direction).addScaledVector(direction, z);
  });
}

/** `detail` scales the number of segments each way. */
export function partsOf(detail: number): Part[] {
  const cuts = (count: number): number => Math.max(Math.round(count * detail), 3);
  const ball = (radii: Triple, count = 14): BufferGeometry =>
    new SphereGeometry(1, cuts(count), cuts(count * 0.7)).scale(...radii);
  const limb = (radius: number, length: number): BufferGeometry =>
    new CapsuleGeometry(radius, length, cuts(3), cuts(10), cuts(4));

  const bun: Part = {
    joint: 'Bun',
    geometry: reshape(ball([1, 1, 1], 40), crustAt),
    colour: ({ y }) =>
      new Color(DOUGH).lerp(new Color(GOLD), between(y, 0.42, 0.72)).lerp(new Color(CRUST), between(y, 0.88, 1.24)),
  };

  const seeds = [0.85, 1, 1.3, 1.6, 1.95, 2.4, 2.85, -2.95, -2.5, -2, -1.65, -1.35, -1.15, -0.95, -0.8].map(
    (round, at): Part => {
      const seed = ball([0.046, 0.02, 0.012], 6).rotateZ(at * 2.1);
      return { joint: 'Bun', colour: SEED, geometry: onCrust(seed, round, at % 2 ? 0.42 : 0.66) };
    },
  );

  const smile = reshape(ball([0.125, 0.1, 0.022], 16), (point) =>
    point.setY((point.y > 0 ? point.y * 0.08 : point.y * 1.25) + 1.6 * point.x ** 2),
  );
  const mouth: Part[] = [
    { joint: 'Bun', colour: COCOA, geometry: onCrust(smile, 0, -0.08) },
    { joint: 'Bun', colour: BLUSH, geometry: onCrust(ball([0.058, 0.034, 0.028], 10), 0, -0.245) },
  ];

  const wear = (geometry: BufferGeometry): BufferGeometry =>
    geometry.rotateZ(-0.16).rotateX(-0.16).translate(0.03, 1.17, -0.06);
  const tube = (...outline: [radius: number, y: number][]): BufferGeometry =>
    new LatheGeometry(
      outline.map((point) => new Vector2(...point)),
      cuts(24),
    );
  const puffs = [0, 1, 2, 3, 4, 5].map((at) =>
    ball([0.17, 0.155, 0.17])
      .translate(0, 0.34, 0.2)
      .rotateY((at * Math.PI) / 3),
  );
  const hat: Part[] = [
    { joint: 'Hat', colour: BERRY, geometry: wear(tube([0.25, -0.04], [0.275, 0], [0.275, 0.11], [0.25, 0.13])) },
    ...[tube([0.25, 0.1], [0.27, 0.3]), ball([0.24, 0.17, 0.24]).translate(0, 0.41, 0), ...puffs].map(
      (geometry): Part => ({ joint: 'Hat', colour: WHITE, geometry: wear(geometry) }),
    ),
  ];

  const sides = ([1, -1] as const).flatMap((side): Part[] => {
    const letter = side > 0 ? 'L' : 'R';
    const [arm, hand, leg] = [`Arm_${letter}`, `Hand_${letter}`, `Leg_${letter}`] as const;
    const eye = (radii: Triple, x: number, y: number, z: number, count?: number): BufferGeometry =>
      onCrust(ball(radii, count).translate(x, y, z), side * 0.37, 0.24);
    // An arm is made hanging from the origin.
    const hang = (geometry: BufferGeometry): BufferGeometry =>
      geometry
        .rotateX(-0.25)
        .rotateZ(side * 0.68)
        .translate(...(JOINTS[arm].at as Readonly<Triple> as Triple));
    const brow = ball([0.062, 0.018, 0.018], 8).rotateZ(side * -0.25);
    return [
      { joint: 'Eyes', colour: WHITE, geometry: eye([0.125, 0.145, 0.05], 0, 0, 0, 16) },
      { joint: 'Eyes', colour: COCOA, geometry: eye([0.088, 0.106, 0.04], side * -0.016, -0.006, 0.026) },
      { joint: 'Eyes', colour: WHITE, geometry: eye([0.03, 0.033, 0.014], side * -0.016 + 0.03, 0.04, 0.058, 8) },
      { joint: 'Bun', colour: '#8a4a20', geometry: onCrust(brow, side * 0.44, 0.63) },
      { joint: 'Bun', colour: BLUSH, geometry: onCrust(ball([0.075, 0.05, 0.014], 10), side * 0.68, -0.13) },
      {
        joint: arm,
        bend: [hand, ({ y }) => between(y, 0.66, 0.54)],
        colour: GOLD,
        geometry: hang(limb(0.07, 0.2).translate(0, -0.1, 0)),
      },
      { joint: hand, colour: WHITE, geometry: hang(ball([0.1, 0.045, 0.105]).translate(0, -0.2, 0)) },
      {
        joint: hand,
        colour: WHITE,
        isChecked: true,
        geometry: hang(ball([0.105, 0.125, 0.12]).translate(0, -0.3, 0)),
      },
      {
        joint: hand,
        colour: BERRY,
        geometry: hang(ball([0.05, 0.055, 0.055], 8).translate(side * -0.07, -0.28, 0.085)),
      },
      { joint: leg, colour: GOLD, geometry: limb(0.078, 0.16).translate(side * 0.19, 0.24, 0) },
      { joint: leg, colour: BERRY, geometry: ball([0.13, 0.1, 0.18]).translate(side * 0.2, 0.11, 0.05) },
      { joint: leg, colour: WHITE, geometry: ball([0.14, 0.045, 0.19]).translate(side * 0.2, 0.045, 0.05) },
    ];
  });
  return [bun, ...seeds, ...mouth, ...hat, ...sides];
}
