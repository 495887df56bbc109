// Gathers all of a GLB's meshes into one, whose vertices carry their material's colour and follow the skeleton's bones.
import { Field } from 'og-core';
import { type Glb, itemOf, type Numbers } from './glb.ts';
import { type Node, type Primitive, tame } from './gltf.ts';
import { compose, cross, type Matrix, minus } from './matrix.ts';
import { refuseParts, Skeleton } from './skeleton.ts';
import { checkImages, type Image } from './skins.ts';
import { command, refuse, STEP, type Work } from './work.ts';

const MOST_TRIANGLES = 200_000;
/** Of primitives, each as often as a node shows it. */
const MOST_PIECES = 5000;
/** Any more are ignored. */
const MOST_CLIPS = 1000;
const MOST_TEXTURES = 64;
/** Nothing is blended, so a material that is clearer than this, such as a visor's, is left out. */
const LEAST_ALPHA = 0.25;

const enum Mode {
  Triangles = 4,
  Strip,
  Fan,
}

export interface Body {
  vertices: Float32Array;
  indices: Uint32Array;
  isTwoSided: boolean;
  skeleton: Skeleton;
  images: Image[];
  clipNames: string[];
}

interface Shape {
  positions: Numbers;
  triangles: number;
  /** The vertex at one of its triangles' corners, which are counted through. */
  corner(at: number): number;
}

interface Piece extends Shape {
  node: Node;
  instance?: Matrix;
  primitive: Primitive;
}

export function* readBody(glb: Glb): Work<Body> {
  yield* tame(glb.json);
  const skeleton = new Skeleton(glb);
  const pieces = yield* piecesOf(glb, skeleton.shown);
  let [vertexRoom, indexRoom, longest] = [0, 0, 0];
  for (const { positions, triangles } of pieces) {
    vertexRoom += Math.min(positions.count, 3 * triangles);
    indexRoom += 3 * triangles;
    longest = Math.max(longest, positions.count);
  }
  const [vertices, indices] = [new Float32Array(vertexRoom * Field.Count), new Uint32Array(indexRoom)];
  /** For each vertex of a piece, one more than its place here. What an earlier piece left is too low to count. */
  const places = new Uint32Array(longest);
  const sources: number[] = [];
  let [vertexCount, indexCount, isTwoSided] = [0, 0, false];

  for (const piece of pieces) {
    const { primitive, triangles, corner } = piece;
    const [write, first] = [vertexWriter(glb, skeleton, piece, sources), vertexCount];
    isTwoSided ||= !!glb.json.materials?.[primitive.material!]?.doubleSided;
    for (let at = 0; at < 3 * triangles; at++) {
      if (at % STEP === 0) yield;
      const vertex = corner(at);
      if (!(vertex in places) || vertex >= piece.positions.count) refuse();
      if (places[vertex]! <= first) write(vertex, vertices, ((places[vertex] = ++vertexCount) - 1) * Field.Count);
      indices[indexCount++] = places[vertex]! - 1;
      if (at % 3 === 2 && primitive.attributes.NORMAL === undefined)
        addNormal(vertices, indices.subarray(indexCount - 3, indexCount));
    }
  }
  return {
    vertices: vertices.subarray(0, vertexCount * Field.Count),
    indices,
    isTwoSided,
    skeleton,
    images: yield* checkImages(glb, sources),
    clipNames: (glb.json.animations ?? []).slice(0, MOST_CLIPS).map(({ name }, at) => `${name || at + 1}`),
  };
}

function* piecesOf(glb: Glb, nodes: Node[]): Work<Piece[]> {
  const pieces: Piece[] = [];
  let [seen, total] = [0, 0];
  for (const node of nodes)
    for (const primitive of node.mesh === undefined ? [] : glb.json.meshes[node.mesh]!.primitives)
      for (const instance of instancesOf(glb, node)) {
        yield;
        if (++seen > MOST_PIECES) refuseParts();
        const shape = shapeOf(glb, primitive);
        if (!shape) continue;
        pieces.push({ node, instance, primitive, ...shape });
        if ((total += shape.triangles) > MOST_TRIANGLES)
          refuse(`it has over 200,000 triangles. Run: ${command('simplify')} --ratio 0.1 --error 0.01`);
      }
  return pieces.length ? pieces : refuse('it has no triangles. Export it with its mesh');
}

/** Where each showing of a node's mesh is, within the node. Most have one, which has no matrix. */
function* instancesOf({ numbers }: Glb, { extensions }: Node): Generator<Matrix | undefined> {
  const attributes = extensions?.EXT_mesh_gpu_instancing?.attributes ?? {};
  const lists = ['TRANSLATION', 'ROTATION', 'SCALE'].map((name) =>
    attributes[name] === undefined ? undefined : numbers(attributes[name]),
  );
  const count = lists.find(Boolean)?.count ?? 0;
  if (!count) yield;
  for (let at = 0; at < count; at++) yield compose(...lists.map((list) => list && itemOf(list, at)));
}

/** Gives undefined for one that shows no triangle. */
function shapeOf(
  { json, numbers }: Glb,
  { attributes, indices, material, mode = Mode.Triangles }: Primitive,
): Shape | undefined {
  const { pbrMetallicRoughness, alphaMode = 'OPAQUE' } = json.materials?.[material!] ?? {};
  const isClear = alphaMode !== 'OPAQUE' && (pbrMetallicRoughness?.baseColorFactor?.[3] ?? 1) < LEAST_ALPHA;
  if (mode < Mode.Triangles || attributes.POSITION === undefined || isClear) return;
  const positions = numbers(attributes.POSITION);
  const { count, read } = indices === undefined ? { ...positions, read: (at: number) => at } : numbers(indices);
  const triangles = mode === Mode.Triangles ? Math.floor(count / 3) : count - 2;
  const corner = (at: number): number => {
    const [triangle, nth] = [Math.floor(at / 3), at % 3];
    const inStrip = triangle + (triangle % 2 && nth ? 3 - nth : nth);
    return read(mode === Mode.Triangles ? at : mode === Mode.Strip ? inStrip : nth && triangle + nth, 0);
  };
  return triangles > 0 ? { positions, triangles, corner } : undefined;
}

/** `sources` are the images that are worn so far, to which it adds its own. */
function vertexWriter(
  { json, numbers }: Glb,
  skeleton: Skeleton,
  { node, instance, primitive: { attributes, material }, positions }: Piece,
  sources: number[],
): (vertex: number, to: Float32Array, at: number) => void {
  const attribute = (name: string): Numbers | undefined =>
    attributes[name] === undefined ? undefined : numbers(attributes[name]);
  const { pbrMetallicRoughness: usual, extensions, alphaMode = 'OPAQUE' } = json.materials?.[material!] ?? {};
  const older = extensions?.KHR_materials_pbrSpecularGlossiness;
  const factor = usual?.baseColorFactor ?? older?.diffuseFactor ?? [1, 1, 1, 1];
  const use = usual?.baseColorTexture ?? older?.diffuseTexture;
  const {
    offset = [0, 0],
    rotation = 0,
    scale = [1, 1],
    texCoord = use?.texCoord ?? 0,
  } = use?.extensions?.KHR_texture_transform ?? {};
  const [normals, colours, uvs] = ['NORMAL', 'COLOR_0', `TEXCOORD_${texCoord}`].map(attribute);
  const [joints, weights] = node.skin === undefined ? [] : ['JOINTS_0', 'WEIGHTS_0'].map(attribute);
  const rigid = joints ? 0 : skeleton.boneOf(node, instance);
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const texture = use && uvs && json.textures[use.index]!;
  const source =
    texture?.source ?? (texture?.extensions?.EXT_texture_webp ?? texture?.extensions?.EXT_texture_avif)?.source;
  let skin = 0;
  if (source !== undefined) {
    skin = (sources.indexOf(source) + 1 || sources.push(source)) * (alphaMode === 'OPAQUE' ? 1 : -1);
    if (sources.length > MOST_TEXTURES) refuse('it has over 64 textures. Bake them into one');
  }

  return (vertex, to, at) => {
    for (let part = 0; part < 3; part++) {
      to[at + Field.Position + part] = positions.read(vertex, part);
      to[at + Field.Normal + part] = normals?.read(vertex, part) ?? 0;
      // The file's colours are amounts of light.
      to[at + Field.Colour + part] = (factor[part]! * (colours?.read(vertex, part) ?? 1)) ** 0.4545;
    }
    if (skin) {
      const [u, v] = [uvs!.read(vertex, 0) * scale[0]!, uvs!.read(vertex, 1) * scale[1]!];
      to[at + Field.U] = offset[0]! + u * cos + v * sin;
      to[at + Field.V] = offset[1]! + v * cos - u * sin;
      to[at + Field.Skin] = skin;
    }
    if (!joints) return void (to[at + Field.Bonds] = rigid + 0.5);
    const shares = [0, 1, 2, 3].map((bond) => Math.max(weights!.read(vertex, bond), 0));
    const total = shares.reduce((sum, share) => sum + share) || (shares[0] = 1);
    shares.forEach((share, bond) => {
      if (share)
        to[at + Field.Bonds + bond] = skeleton.boneOfJoint(node.skin!, joints.read(vertex, bond)) + share / total / 2;
    });
  };
}

/** For a mesh that has no normals. Each vertex gets the sum of its triangles'. */
function addNormal(vertices: Float32Array, corners: Uint32Array): void {
  const [a, b, c] = Array.from(corners, (vertex) => [0, 1, 2].map((part) => vertices[vertex * Field.Count + part]!));
  const normal = cross(minus(b!, a!), minus(c!, a!));
  const length = Math.hypot(...normal) || 1;
  for (const vertex of corners)
    normal.forEach((part, at) => (vertices[vertex * Field.Count + Field.Normal + at]! += part / length));
}
