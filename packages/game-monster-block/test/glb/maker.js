// Makes GLB files with glTF Transform, and has Khronos's validator check each.
import assert from 'node:assert/strict';
import { Document, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import validator from 'gltf-validator';
import { PNG } from 'pngjs';
import { BoxGeometry, Matrix4 } from 'three';

const QUIET = new Logger(Logger.Verbosity.ERROR);

/** A quaternion that turns about an axis, which is 0, 1 or 2. */
export function turned(axis, degrees) {
  const half = (degrees * Math.PI) / 360;
  return [0, 1, 2].map((each) => (each === axis ? Math.sin(half) : 0)).concat(Math.cos(half));
}

export class Maker {
  document = new Document().setLogger(QUIET);
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  accessor(type, numbers) {
    const array = Array.isArray(numbers) ? new Float32Array(numbers.flat()) : numbers;
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }

  node(name, translation = [0, 0, 0], parent = this.scene) {
    const node = this.document.createNode(name).setTranslation(translation);
    parent.addChild(node);
    return node;
  }

  primitive(positions, indices) {
    const primitive = this.document.createPrimitive().setAttribute('POSITION', this.accessor('VEC3', positions));
    return indices ? primitive.setIndices(this.accessor('SCALAR', indices)) : primitive;
  }

  box(sides = [1, 1, 1], centre = [0, 0, 0], rows = 1) {
    const { attributes, index } = new BoxGeometry(...sides, 1, rows, 1).translate(...centre);
    return this.primitive(attributes.position.array, index.array)
      .setAttribute('NORMAL', this.accessor('VEC3', attributes.normal.array))
      .setAttribute('TEXCOORD_0', this.accessor('VEC2', attributes.uv.array));
  }

  /** Gives a node a mesh of these. */
  dress(node, ...primitives) {
    const mesh = this.document.createMesh();
    for (const primitive of primitives) mesh.addPrimitive(primitive);
    return node.setMesh(mesh);
  }

  /** A node with a skin. `weightsAt` takes a vertex's place, and gives up to four pairs of a joint and its weight. */
  skinned(primitive, joints, weightsAt) {
    const positions = primitive.getAttribute('POSITION');
    const bonds = Array.from({ length: positions.getCount() }, (_, vertex) => {
      const pairs = weightsAt(positions.getElement(vertex, []), vertex).filter(([, weight]) => weight);
      return [0, 1, 2, 3].map((bond) => pairs[bond] ?? [0, 0]);
    }).flat();
    primitive
      .setAttribute(
        'JOINTS_0',
        this.accessor(
          'VEC4',
          Uint16Array.from(bonds, ([joint]) => joint),
        ),
      )
      .setAttribute(
        'WEIGHTS_0',
        this.accessor(
          'VEC4',
          Float32Array.from(bonds, ([, weight]) => weight),
        ),
      );
    const binds = joints.map((joint) => new Matrix4().fromArray(joint.getWorldMatrix()).invert().elements);
    for (const bind of binds) bind[15] = 1;
    const skin = this.document.createSkin().setInverseBindMatrices(this.accessor('MAT4', binds));
    for (const joint of joints) skin.addJoint(joint);
    return this.dress(this.node('Flesh'), primitive).setSkin(skin);
  }

  /** Each track is a node, a path, values at even times, and perhaps an interpolation. */
  clip(name, seconds, ...tracks) {
    const clip = this.document.createAnimation(name);
    for (const [node, path, values, interpolation = 'LINEAR'] of tracks) {
      const keys = values.length / (interpolation === 'CUBICSPLINE' ? 3 : 1);
      const times = Array.from({ length: keys }, (_, key) => (seconds * key) / (keys - 1 || 1));
      const sampler = this.document
        .createAnimationSampler()
        .setInput(this.accessor('SCALAR', times))
        .setOutput(this.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', values))
        .setInterpolation(interpolation);
      const channel = this.document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
      clip.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
    return clip;
  }

  textured(image, type = 'image/png') {
    if (type === 'image/webp') this.extension('EXT_texture_webp').setRequired(true);
    const texture = this.document.createTexture().setImage(new Uint8Array(image)).setMimeType(type);
    return this.document.createMaterial().setBaseColorTexture(texture);
  }

  extension(name) {
    return this.document.createExtension(ALL_EXTENSIONS.find(({ EXTENSION_NAME }) => EXTENSION_NAME === name));
  }

  /** A column that bends at its waist, far from the origin. */
  column(material = null, rows = 2) {
    const hips = this.node('Hips', [3, 5.5, -2]);
    const chest = this.node('Chest', [0, 0.5, 0], hips);
    const box = this.box([1.2, 2, 0.8], [3, 6, -2], rows).setMaterial(material);
    const flesh = this.skinned(box, [hips, chest], ([, y]) => [
      [0, (7 - y) / 2],
      [1, (y - 5) / 2],
    ]);
    return { hips, chest, box, flesh };
  }

  /** The column, with a clip for each part. Its run travels. */
  actor(material, seconds = 0.5) {
    const parts = this.column(material);
    const { hips, chest } = parts;
    this.clip('Idle', seconds, [chest, 'rotation', [turned(2, 0), turned(2, 10), turned(2, 0)]]);
    this.clip('Run', seconds, [
      hips,
      'translation',
      [
        [3, 5.5, -2],
        [3, 5.8, 2],
        [3, 5.5, 6],
      ],
    ]);
    this.clip('Attack', seconds, [chest, 'rotation', [turned(0, 0), turned(0, 160)]]);
    return parts;
  }

  /** Its vertices are interleaved, unless `layout` is 'separate'. */
  async glb(layout = 'interleaved') {
    const io = new NodeIO().setLogger(QUIET).registerExtensions(ALL_EXTENSIONS).setVertexLayout(layout);
    return valid(await io.writeBinary(this.document));
  }
}

export async function made(build, layout) {
  const maker = new Maker();
  build(maker);
  return maker.glb(layout);
}

export async function valid(bytes) {
  const { issues } = await validator.validateBytes(new Uint8Array(bytes));
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity === 0),
    [],
  );
  return bytes;
}

export function unpack(bytes) {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = 20 + file.readUInt32LE(12);
  return { json: JSON.parse(file.subarray(20, end)), binary: file.subarray(end + 8) };
}

export function pack(json, binary) {
  const text = JSON.stringify(json);
  const length = (Buffer.byteLength(text) + 3) & ~3;
  const file = Buffer.allocUnsafe(20 + length + (binary ? 8 + binary.length : 0)).fill(' ', 20, 20 + length);
  [0x46546c67, 2, file.length, length, 0x4e4f534a].forEach((word, at) => file.writeUInt32LE(word, 4 * at));
  file.write(text, 20);
  if (!binary) return file;
  [binary.length, 0x4e4942].forEach((word, at) => file.writeUInt32LE(word, 20 + length + 4 * at));
  file.set(binary, 28 + length);
  return file;
}

/** A file with its JSON changed, for what glTF Transform won't write. */
export function edited(bytes, edit) {
  const { json, binary } = unpack(bytes);
  edit(json, binary);
  return pack(json, binary);
}

/** A PNG of upright stripes, each a pixel wide. */
export function stripes(...colours) {
  const data = Buffer.from(colours.flatMap((colour) => [...colour, 255].slice(0, 4)));
  return PNG.sync.write({ width: colours.length, height: 1, data });
}

const bytesOf = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const big = (number, bytes) => number.toString(16).padStart(2 * bytes, '0');
const little = (number, bytes) => bytesOf(big(number, bytes)).reverse().toString('hex');
const riff = (kind, hex) =>
  bytesOf(
    `52494646 ${little(44, 4)} 57454250 565038${kind} ${little(kind === '58' ? 10 : 32, 4)} ${hex.replaceAll(' ', '').padEnd(64, '0')}`,
  );

/** For each format, its type, and the start of an image of any size. Only a browser looks further. */
export const HEADERS = {
  PNG: [
    'image/png',
    (width, height) =>
      Buffer.from(
        stripes([0, 0, 0])
          .toString('hex')
          .replace(/0{7}10{7}1/, big(width, 4) + big(height, 4)),
        'hex',
      ),
  ],
  JPEG: [
    'image/jpeg',
    // It has a thumbnail's frame within an earlier segment, and padding.
    (width, height) =>
      bytesOf(
        `ffd8 ffe1 000b ffc0 0011 08 0001 0001 ffc4 0002 ff ffc2 0011 08 ${big(height, 2)} ${big(width, 2)} 03 011100 021100 031100 ffd9`,
      ),
  ],
  'lossy WebP': ['image/webp', (width, height) => riff('20', `000000 9d012a ${little(width, 2)} ${little(height, 2)}`)],
  'lossless WebP': ['image/webp', (width, height) => riff('4c', `2f ${little(width - 1 + (height - 1) * 2 ** 14, 4)}`)],
  'extended WebP': [
    'image/webp',
    (width, height) => riff('58', `00000000 ${little(width - 1, 3)} ${little(height - 1, 3)}`),
  ],
};
