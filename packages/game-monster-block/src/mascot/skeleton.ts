// A mascot's bones, and the nodes that move them. A bone is a joint of a skin, or a part that moves as one piece.
import { MOST_MASCOT_BONES } from 'og-core';
import { type Glb, itemOf, lastUpTo, type Numbers } from './glb.ts';
import type { Node, Path } from './gltf.ts';
import { compose, dot, fromColumns, IDENTITY, type Matrix, multiply } from './matrix.ts';
import { command, refuse, type Work } from './work.ts';

const MOST_JOINTS = 256;
const MOST_NODES = 20_000;
const MOST_LINKS = 2 * MOST_MASCOT_BONES;

/** A node that is a bone, or is above one. */
export interface Link {
  node: Node;
  /** It comes earlier in the list. A root's is -1. */
  parent: number;
}

export interface Bone {
  link: number;
  /** From its mesh's space to its link's. Only a skin's joint or an instance has one. */
  bind?: Matrix;
}

type Track = [times: Numbers, values: Numbers, interpolation?: string];

export interface Clip {
  from: number;
  to: number;
  tracks: Map<Node, Partial<Record<Path, Track>>>;
}

export function refuseParts(): never {
  refuse(`it has over 1,000 parts. Run: ${command('join')}`);
}

export class Skeleton {
  readonly links: Link[] = [];
  readonly bones: Bone[] = [];
  /** The scene's nodes. */
  readonly shown: Node[];
  readonly #glb: Glb;
  readonly #nodes: Node[];
  readonly #parents = new Map<Node, Node>();
  readonly #linkOf = new Map<Node, number>();
  readonly #boneByKey = new Map<string, number>();
  readonly #joints = new Set<number>();
  /** For each skin, the bones of those of its joints that a vertex has followed. */
  readonly #skins = new Map<number, number[]>();

  constructor(glb: Glb) {
    const { nodes = [], scenes, scene = 0 } = glb.json;
    if (nodes.length > MOST_NODES) refuseParts();
    this.#glb = glb;
    this.#nodes = nodes;
    for (const node of nodes)
      for (const child of node.children ?? []) {
        if (this.#parents.has(nodes[child]!)) refuse();
        this.#parents.set(nodes[child]!, node);
      }
    const roots = scenes?.[scene]?.nodes?.map((at) => nodes[at]!) ?? nodes.filter((node) => !this.#parents.has(node));
    const shown = new Set(roots);
    for (const node of shown) for (const child of node.children ?? []) shown.add(nodes[child]!);
    this.shown = [...shown];
  }

  boneOfJoint(skin: number, slot: number): number {
    const { joints, inverseBindMatrices: binds } = this.#glb.json.skins[skin]!;
    let known = this.#skins.get(skin);
    if (!known) {
      this.#skins.set(skin, (known = []));
      for (const joint of joints) this.#joints.add(joint);
      if (Math.max(this.#joints.size, joints.length) > MOST_JOINTS)
        refuse('it has over 256 joints. Export only those that deform it');
    }
    return (known[slot] ??= this.boneOf(
      this.#nodes[joints[slot]!]!,
      binds === undefined ? IDENTITY : fromColumns((at) => this.#glb.numbers(binds).read(slot, at)),
    ));
  }

  boneOf(node: Node, bind?: Matrix): number {
    const link = this.#link(node, 0);
    const key = `${link} ${bind}`;
    if (!this.#boneByKey.has(key)) this.#boneByKey.set(key, this.bones.push({ link, bind }) - 1);
    if (this.bones.length > MOST_MASCOT_BONES || this.links.length > MOST_LINKS) refuseParts();
    return this.#boneByKey.get(key)!;
  }

  #link(node: Node, depth: number): number {
    if (!node || depth > MOST_LINKS) refuse();
    if (!this.#linkOf.has(node)) {
      const above = this.#parents.get(node);
      const parent = above ? this.#link(above, depth + 1) : -1;
      this.#linkOf.set(node, this.links.push({ node, parent }) - 1);
    }
    return this.#linkOf.get(node)!;
  }

  /** Gives undefined for one that moves no bone, as a clip of morph targets doesn't. */
  *clip(index: number): Work<Clip | undefined> {
    const { json, numbers } = this.#glb;
    const { channels = [], samplers } = json.animations?.[index] ?? {};
    const clip: Clip = { from: Infinity, to: 0, tracks: new Map() };
    for (const { sampler, target } of channels) {
      yield;
      const node = this.#nodes[target.node]!;
      if (!this.#linkOf.has(node) || !/^(translation|rotation|scale)$/.test(target.path)) continue;
      const { input, output, interpolation } = samplers![sampler]!;
      const times = numbers(input);
      clip.tracks.set(node, { ...clip.tracks.get(node), [target.path]: [times, numbers(output), interpolation] });
      clip.from = Math.min(clip.from, times.read(0, 0));
      clip.to = Math.max(clip.to, times.read(times.count - 1, 0));
    }
    return clip.to - clip.from < 1e6 && clip.to >= clip.from ? clip : undefined;
  }

  /** Each link's matrix, within `outer`. With no clip it is at rest. */
  pose(outer: Matrix, clip?: Clip, time = 0): Matrix[] {
    const worlds: Matrix[] = [];
    for (const { node, parent } of this.links) {
      const tracks = clip?.tracks.get(node);
      const now = (path: Path): number[] | undefined => (tracks?.[path] ? sample(tracks[path], time) : node[path]);
      const local =
        node.matrix && !tracks
          ? fromColumns((at) => node.matrix![at]!)
          : compose(now('translation'), now('rotation'), now('scale'));
      worlds.push(multiply(worlds[parent] ?? outer, local));
    }
    return worlds;
  }

  /** Each bone's matrix, in a pose. */
  matrices(worlds: Matrix[]): Matrix[] {
    return this.bones.map(({ link, bind = IDENTITY }) => multiply(worlds[link]!, bind));
  }
}

function sample([times, values, interpolation]: Track, time: number): number[] {
  const key = lastUpTo(times.read, times.count, time);
  const next = Math.min(key + 1, times.count - 1);
  const span = times.read(next, 0) - times.read(key, 0);
  const along = span > 0 && interpolation !== 'STEP' ? Math.max(time - times.read(key, 0), 0) / span : 0;
  const value = (item: number): number[] => itemOf(values, item);
  if (interpolation === 'CUBICSPLINE') {
    const [from, leaving, arriving, to] = [3 * key + 1, 3 * key + 2, 3 * next, 3 * next + 1].map(value);
    const eased = along * along * (3 - 2 * along);
    const bend = span * along * (1 - along);
    return from!.map(
      (part, at) => part + (to![at]! - part) * eased + bend * (leaving![at]! * (1 - along) - arriving![at]! * along),
    );
  }
  const [from, to] = [value(key), value(next)];
  if (values.width < 4) return from.map((part, at) => part + (to[at]! - part) * along);
  // A rotation goes at an even pace, and the short way round. `compose` takes a quaternion of any length.
  const cosine = dot(from, to) + from[3]! * to[3]!;
  const angle = Math.acos(Math.min(Math.abs(cosine), 0.9999));
  const [before, after] = [Math.sin(angle * (1 - along)), Math.sin(angle * along) * (cosine < 0 ? -1 : 1)];
  return from.map((part, at) => part * before + to[at]! * after);
}
