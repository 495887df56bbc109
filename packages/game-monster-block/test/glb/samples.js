// A small sound file for each thing that exporters do. Their clips last `seconds`.
import { Matrix4 } from 'three';
import { edited, HEADERS, made, pack, stripes, turned, unpack, valid } from './maker.js';

const PAINT = stripes([255, 0, 0], [0, 0, 255]);
const ZIGZAG = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0.2],
  [1, 1, 0],
  [0, 2, 0.5],
  [1, 2, 0],
];
const FAN = [
  [0, 0, 1],
  [1, 0, 1],
  [1, 1, 1.2],
  [0, 1, 1],
  [-1, 1, 1.4],
];

function normalise(accessor, Kind, change = (part) => part) {
  const most = { Int8Array: 127, Uint8Array: 255, Int16Array: 32767, Uint16Array: 65535 }[Kind.name];
  accessor
    .setArray(Kind.from(accessor.getArray(), (part, at) => Math.round(change(part, at) * most)))
    .setNormalized(true);
}

/** As `quantize()` does: positions fill -1 to 1. Gives the matrix that undoes that. */
function quantise(make, primitive) {
  make.extension('KHR_mesh_quantization').setRequired(true);
  const positions = primitive.getAttribute('POSITION');
  const [low, high] = [positions.getMin([]), positions.getMax([])];
  const centre = low.map((least, axis) => (least + high[axis]) / 2);
  const scale = Math.max(...high.map((most, axis) => most - centre[axis]));
  normalise(positions, Int16Array, (part, at) => (part - centre[at % 3]) / scale);
  normalise(primitive.getAttribute('NORMAL'), Int8Array);
  normalise(primitive.getAttribute('TEXCOORD_0'), Uint16Array);
  return new Matrix4().makeScale(scale, scale, scale).setPosition(...centre);
}

/** A skin's node has no say, so its bind matrices undo it. Weights become bytes that add up to 255. */
function quantiseSkinned(make, node) {
  const [primitive] = node.getMesh().listPrimitives();
  const [undo, binds] = [quantise(make, primitive), node.getSkin().getInverseBindMatrices()];
  for (let joint = 0; joint < binds.getCount(); joint++)
    binds.setElement(joint, new Matrix4().fromArray(binds.getElement(joint, [])).multiply(undo).elements);
  normalise(primitive.getAttribute('WEIGHTS_0'), Uint8Array, (weight, at) => weight + (at % 4 ? 0 : -1e-4));
  const joints = primitive.getAttribute('JOINTS_0');
  joints.setArray(Uint8Array.from(joints.getArray()));
}

export async function samples(seconds) {
  const actor = (make, material) => make.actor(material, seconds);
  const hat = (make, { hips, chest }) =>
    make.skinned(make.box([1, 0.4, 1], [3, 7.5, -2]), [chest, hips], () => [[0, 1]]);
  const textured = await made((make) => actor(make, make.textured(PAINT).setBaseColorFactor([0.5, 1, 0.2, 1])));
  const { json, binary } = unpack(textured);
  const dataUri = (type, bytes) => `data:${type};base64,${bytes.toString('base64')}`;
  json.buffers[0].uri = dataUri('application/octet-stream', binary);
  json.images[0] = { uri: dataUri('image/png', PAINT) };

  const files = {
    'a skin with a texture': textured,
    'data: URIs': valid(pack(json)),
    'separate attributes': made(actor, 'separate'),
    'two skins, and a part that is held': made((make) => {
      const parts = actor(make);
      hat(make, parts);
      make.dress(make.node('Axe', [1, 0, 0], parts.chest), make.box([0.2, 1, 0.2]));
    }),
    'a skin whose own node is moved, under a scaled armature': made((make) => {
      const { hips, flesh } = actor(make);
      make.node('Armature').setScale([0.01, 0.01, 0.01]).setRotation(turned(0, 90)).addChild(hips).addChild(flesh);
      flesh.setTranslation([40, 0, 0]);
    }),
    'a skin with no bind matrices': made((make) => actor(make).flesh.getSkin().setInverseBindMatrices(null)),
    'rigid parts, mirrored and stretched': made((make) => {
      const body = make.dress(make.node('Body', [0, 1, 0]), make.box()).setScale([1, 2, 0.5]);
      const leg = make.dress(make.node('Leg', [0.5, -0.5, 0], body), make.box([0.2, 1, 0.2], [0.1, -0.5, 0]));
      make.node('Leg', [-0.5, -0.5, 0], body).setMesh(leg.getMesh()).setScale([-1, 1, 1]).setRotation(turned(0, 30));
      make.clip(
        'Walk',
        seconds,
        [leg, 'rotation', [turned(0, -40), turned(0, 40).map((part) => -part), turned(0, -40)]],
        [
          leg,
          'scale',
          [
            [1, 1, 1],
            [2, 1, 1],
            [1, 1, 1],
          ],
        ],
      );
    }),
    'a matrix, and a second scene': made((make) => {
      make.dress(make.node('Shown'), make.box());
      make.dress(make.node('Unseen', [9, 0, 0], make.document.createScene()), make.box());
    }).then((bytes) =>
      valid(edited(bytes, ({ nodes }) => (nodes[0].matrix = [0, 0, -2, 0, 0, 3, 0, 0, 1, 0, 0, 0, 4, 5, 6, 1]))),
    ),
    'sparse accessors': made((make) => {
      make
        .dress(make.node('Sparse'), make.primitive(ZIGZAG))
        .getMesh()
        .listPrimitives()[0]
        .getAttribute('POSITION')
        .setSparse(true);
      make.dress(make.node('Dense'), make.box());
    }, 'separate').then((bytes) =>
      valid(
        edited(bytes, ({ accessors, meshes }) => {
          // The box gets a few of the same changes, over its own vertices.
          const [sparse, dense] = meshes.map(({ primitives }) => accessors[primitives[0].attributes.POSITION]);
          Object.assign(dense, { sparse: { ...sparse.sparse, count: 2 }, max: [1, 1, 0.5] });
        }),
      ),
    ),
    'a strip, a fan and lines, with no normals': made((make) => {
      const fan = make.primitive(FAN, Uint8Array.of(0, 1, 2, 3, 4)).setMode(6);
      make.dress(
        make.node('Shapes'),
        make.primitive(ZIGZAG).setMode(5),
        fan,
        make
          .primitive([
            [0, 0, 0],
            [9, 9, 9],
          ])
          .setMode(1),
      );
    }),
    'vertex colours': made((make) => {
      const boxes = [['VEC3'], ['VEC4', Uint8Array], ['VEC4', Uint16Array]].map(([type, Kind], nth) => {
        const colours = make.accessor(
          type,
          Array.from({ length: 24 * type.at(-1) }, (_, at) => (at % 7) / 7),
        );
        if (Kind) normalise(colours, Kind);
        return make.box([1, 1, 1], [2 * nth, 0, 0]).setAttribute('COLOR_0', colours);
      });
      make.dress(make.node('Boxes'), ...boxes);
      boxes[1].setMaterial(make.document.createMaterial().setBaseColorFactor([1, 0.5, 0.1, 1]));
    }),
    KHR_texture_transform: made((make) => {
      const material = make.textured(PAINT);
      const transform = make.extension('KHR_texture_transform').createTransform();
      transform.setOffset([0.2, 0.7]).setRotation(0.4).setScale([2, 3]).setTexCoord(1);
      material.getBaseColorTextureInfo().setExtension('KHR_texture_transform', transform);
      const uvs = make.accessor(
        'VEC2',
        Array.from({ length: 48 }, (_, at) => (at % 5) / 5),
      );
      make.dress(make.node('Box'), make.box().setMaterial(material).setAttribute('TEXCOORD_1', uvs));
    }),
    KHR_mesh_quantization: made((make) => {
      const parts = actor(make, make.textured(PAINT));
      for (const node of [parts.flesh, hat(make, parts)]) quantiseSkinned(make, node);
      const axe = make.box([0.2, 3, 0.2], [1, 1, 0]);
      make.dress(make.node('Axe', undefined, parts.chest), axe).setMatrix(quantise(make, axe).elements);
      normalise(make.document.getRoot().listAnimations()[0].listSamplers()[0].getOutput(), Int16Array);
    }),
    EXT_mesh_gpu_instancing: made((make) => {
      const instances = make
        .extension('EXT_mesh_gpu_instancing')
        .createInstancedMesh()
        .setAttribute(
          'TRANSLATION',
          make.accessor('VEC3', [
            [0, 0, 0],
            [2, 1, 0],
          ]),
        )
        .setAttribute('ROTATION', make.accessor('VEC4', [turned(0, 20), turned(1, 30)]));
      make.dress(make.node('Studs').setScale([1, 2, 1]), make.box()).setExtension('EXT_mesh_gpu_instancing', instances);
    }),
    'STEP and CUBICSPLINE': made((make) => {
      const { chest } = make.column();
      const [none, bend] = [
        [0, 0, 0, 0],
        [1, 0, 0.5, 0],
      ];
      make.clip('Idle', seconds, [chest, 'rotation', [0, 20, -30, 0, 10, 50, 5, 0].map((by) => turned(2, by)), 'STEP']);
      make.clip(
        'Attack',
        seconds,
        [
          chest,
          'rotation',
          [none, turned(0, 0), bend, bend, turned(0, 50), none, bend, turned(1, 40), none],
          'CUBICSPLINE',
        ],
        [
          chest,
          'translation',
          [
            [0, 0, 0],
            [0, 0.5, 0],
            [3, 0, 0],
            [0, -4, 1],
            [0, 1, 0],
            [0, 0, 0],
          ],
          'CUBICSPLINE',
        ],
      );
    }),
  };
  for (const [format, [type, header]] of Object.entries(HEADERS))
    files[`a texture in ${format}`] = made((make) =>
      make.dress(make.node('Box'), make.box().setMaterial(make.textured(header(64, 32), type))),
    );
  return Object.fromEntries(await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await file])));
}

/** Rigid, with its arms out. With `pivots`, each arm's node is at its shoulder, and without, at the origin. */
export function scarecrow(make, pivots = true) {
  const body = make.dress(make.node('Farmer'), make.box([0.6, 2, 0.4], [0, 1, 0]));
  const arms = [-1, 1].map((side) => {
    const shoulder = [side * 0.3, 1.6, 0];
    const box = make.box([1, 0.2, 0.2], pivots ? [side * 0.5, 0, 0] : [side * 0.8, 1.6, 0]);
    return make.dress(make.node(side < 0 ? 'Arm.R' : 'Arm.L', pivots ? shoulder : undefined, body), box);
  });
  return { body, arms };
}
