// Builds Crumb, the made-up Corner Bakery's mascot, as a GLB file with a skin, a texture and three clips.
import { type Accessor, Document, type GLTF, type Node, NodeIO, type TypedArray } from '@gltf-transform/core';
import { PNG } from 'pngjs';
import { Color, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { CLIPS } from './clips.ts';
import { type Joint, JOINTS, type Part, partsOf } from './shape.ts';

type Store = (type: GLTF.AccessorType, numbers: TypedArray) => Accessor;

const NAMES = Object.keys(JOINTS) as Joint[];
const KEYS_A_SECOND = 24;
/** The gingham has this many stripes each way, of this many pixels. */
const [STRIPES, STRIPE] = [8, 8];
/** The middle of a white square, for the parts that have only their vertices' colours. */
const PLAIN = [2.5 / STRIPES, 2.5 / STRIPES];

/** At a `detail` of 1 it has about 10,000 triangles, and they grow with its square. */
export async function exampleMascot(detail = 1): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const store: Store = (type, numbers) => document.createAccessor().setType(type).setArray(numbers).setBuffer(buffer);

  const skin = document.createSkin();
  const nodes = {} as Record<Joint, Node>;
  for (const name of NAMES) {
    const { parent, at } = JOINTS[name];
    const offset = new Vector3(...at).sub(new Vector3(...(parent ? JOINTS[parent].at : [])));
    skin.addJoint((nodes[name] = document.createNode(name).setTranslation(offset.toArray())));
    if (parent) nodes[parent].addChild(nodes[name]);
  }
  const binds = NAMES.flatMap(
    (name) => new Matrix4().makeTranslation(new Vector3(...JOINTS[name].at).negate()).elements,
  );
  skin.setInverseBindMatrices(store('MAT4', new Float32Array(binds)));

  const texture = document.createTexture('Gingham').setImage(gingham()).setMimeType('image/png');
  const material = document.createMaterial('Crumb').setBaseColorTexture(texture).setMetallicFactor(0);
  const { indices, attributes } = join(partsOf(detail), store);
  const primitive = document.createPrimitive().setMaterial(material).setIndices(indices);
  for (const [name, accessor] of Object.entries(attributes)) primitive.setAttribute(name, accessor);
  const body = document.createNode('Crumb').setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(nodes.Hips).addChild(body));

  animate(document, nodes, store);
  return new NodeIO().writeBinary(document);
}

/** The `detail` that gives nearly this many triangles, and never more. It needs 2,000 or so. */
export function detailFor(triangles: number): number {
  const countAt = (detail: number): number =>
    partsOf(detail).reduce((sum, { geometry }) => sum + geometry.index!.count / 3, 0);
  let detail = Math.sqrt(triangles / countAt(1));
  for (let count; (count = countAt(detail)) > triangles; detail *= Math.sqrt(triangles / count) - 0.002)
    if (detail < 0.05) throw RangeError(`Crumb needs ${count} triangles at least`);
  return detail;
}

function gingham(): Uint8Array {
  const side = STRIPES * STRIPE;
  const shades = [
    [255, 255, 255, 255],
    [236, 140, 158, 255],
    [210, 60, 90, 255],
  ];
  const picture = new PNG({ width: side, height: side });
  const stripeAt = (pixel: number): number => Math.floor(pixel / STRIPE) % 2;
  for (let at = 0; at < side * side; at++) picture.data.set(shades[stripeAt(at % side) + stripeAt(at / side)]!, 4 * at);
  return new Uint8Array(PNG.sync.write(picture));
}

/** Makes one mesh of all the parts. */
function join(parts: Part[], store: Store): { indices: Accessor; attributes: Record<string, Accessor> } {
  const list = (): number[] => [];
  const [positions, normals, colours, uvs] = [list(), list(), list(), list()];
  const [joints, weights, indices] = [list(), list(), list()];
  for (const { geometry, joint, bend, colour, isChecked } of parts) {
    const { position, normal, uv } = geometry.attributes;
    for (const index of geometry.index!.array) indices.push(positions.length / 3 + index);
    for (let at = 0; at < position!.count; at++) {
      const point = new Vector3().fromBufferAttribute(position!, at);
      const share = Math.round((bend?.[1](point) ?? 0) * 255);
      positions.push(...point);
      normals.push(...new Vector3().fromBufferAttribute(normal!, at).normalize());
      colours.push(...(typeof colour === 'string' ? new Color(colour) : colour(point)));
      uvs.push(...(isChecked ? [uv!.getX(at), uv!.getY(at)] : PLAIN));
      joints.push(share < 255 ? NAMES.indexOf(joint) : 0, share && NAMES.indexOf(bend![0]), 0, 0);
      weights.push(255 - share, share, 0, 0);
    }
  }
  return {
    indices: store('SCALAR', new (positions.length / 3 < 65535 ? Uint16Array : Uint32Array)(indices)),
    attributes: {
      POSITION: store('VEC3', new Float32Array(positions)),
      NORMAL: store('VEC3', new Float32Array(normals)),
      COLOR_0: store('VEC3', new Float32Array(colours)),
      TEXCOORD_0: store('VEC2', new Float32Array(uvs)),
      JOINTS_0: store('VEC4', new Uint8Array(joints)),
      WEIGHTS_0: store('VEC4', new Uint8Array(weights)).setNormalized(true),
    },
  };
}

function animate(document: Document, nodes: Record<Joint, Node>, store: Store): void {
  for (const [name, { seconds, pose }] of Object.entries(CLIPS)) {
    const animation = document.createAnimation(name);
    const steps = Math.round(seconds * KEYS_A_SECOND);
    const moments = Array.from({ length: steps + 1 }, (_, step) => step / steps);
    const times = store('SCALAR', new Float32Array(moments.map((moment) => moment * seconds)));
    for (const joint of Object.keys(pose(0)) as Joint[]) {
      const rest = new Vector3(...nodes[joint].getTranslation());
      const keys = moments.map((moment) => pose(moment)[joint]!);
      const tracks = {
        rotation: keys.flatMap(({ turn }) => (turn ? new Quaternion().setFromEuler(new Euler(...turn)).toArray() : [])),
        translation: keys.flatMap(({ move }) => (move ? new Vector3(...move).add(rest).toArray() : [])),
        scale: keys.flatMap(({ scale }) => scale ?? []),
      };
      for (const [path, values] of Object.entries(tracks).filter(([, { length }]) => length)) {
        const output = store(path === 'rotation' ? 'VEC4' : 'VEC3', new Float32Array(values));
        const sampler = document.createAnimationSampler().setInput(times).setOutput(output);
        const channel = document.createAnimationChannel().setSampler(sampler).setTargetNode(nodes[joint]);
        animation.addSampler(sampler).addChannel(channel.setTargetPath(path as GLTF.AnimationChannelTargetPath));
      }
    }
  }
}
