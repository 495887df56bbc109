// The reader of a mascot's file, in Node. What it bakes is compared with what three.js makes of the same file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fuzz } from './glb/fuzz.js';
import { edited, HEADERS, made, stripes, turned, unpack, valid } from './glb/maker.js';
import { oracle } from './glb/oracle.js';
import { chooseClips, pointsOf, read, tableOf } from './glb/reader.js';
import { samples, scarecrow } from './glb/samples.js';

const FILES = await samples(0.5);
const PLAIN = FILES['a skin with a texture'];
const CLI = 'npx @gltf-transform/cli';

const isNear = (one, other, within = 2e-3) => one.every((part, at) => Math.abs(part - other[at]) < within);
const near = (one, other, within) => assert.ok(isNear([one].flat(), [other].flat(), within), `${one} isn't ${other}`);
const along = (points, axis) => points.map((point) => point[axis]);
const meanOf = (points) =>
  [0, 1, 2].map((axis) => along(points, axis).reduce((sum, part) => sum + part) / points.length);
const spanOf = (points, axis) => [Math.min(...along(points, axis)), Math.max(...along(points, axis))];

function accepted(file, options) {
  const baked = read(file, options);
  assert.equal(baked.refusal, undefined);
  const table = tableOf(baked);
  return { ...baked, ...table, points: (take) => table.takes[take].frames.map((frame) => pointsOf(baked, frame)) };
}

/** The same triangles, each going the same way round, wherever the whole of them is. */
function assertSame({ vertices, body }, points, expected) {
  const corners = Array.from(body.indices, (index) => {
    const [, , , u, nx, ny, nz, v, ...colour] = vertices.subarray(16 * index, 16 * index + 11);
    return { point: points[index], uv: [u, v], normal: [nx, ny, nz], colour };
  });
  assert.equal(corners.length, expected.length);
  const [ours, theirs] = [corners, expected].map((all) => {
    const mean = meanOf(all.map(({ point }) => point));
    return all.map(({ point, uv, colour, normal }) => [
      ...point.map((part, axis) => part - mean[axis]),
      ...uv,
      ...colour,
      ...(normal ?? []),
    ]);
  });
  const starts = [...ours.keys()].filter((at) => at % 3 === 0);
  for (const at of starts) {
    const fits = (start) =>
      [0, 1, 2].some((by) => [0, 1, 2].every((nth) => isNear(theirs[at + nth], ours[start + ((nth + by) % 3)])));
    assert.ok(starts.some(fits), `it has no triangle at ${theirs[at]}`);
  }
}

for (const [name, file] of Object.entries(FILES)) {
  test(`with ${name}, each frame is as three.js has it, on the ground, centred and within its reach`, async () => {
    const [baked, expected] = [accepted(file, { turn: 25 }), await oracle(file)];
    baked.clips.forEach((clip, take) => {
      const frames = baked.points(take);
      assert.equal(frames.length, clip < 0 ? 1 : 16);
      frames.forEach((points, frame) => {
        assertSame(baked, points, expected(clip < 0 ? baked.clips[0] : clip, frame / 30, 25));
        const { reach, height } = baked.takes[take].frames[frame];
        near([reach, height], [Math.max(...points.map(([x, , z]) => Math.hypot(x, z))), spanOf(points, 1)[1]]);
        if (take < 2) assert.ok(reach <= baked.reach);
      });
      if (take < 2) near(spanOf(frames.flat(), 1)[0], 0);
    });
    for (const axis of [0, 2])
      near(
        spanOf(baked.points(0)[0], axis).reduce((low, high) => low + high),
        0,
      );
  });
}

test('a mesh with no normals is given ones that face outwards, and a mirrored or two-sided one shows its backs', async () => {
  const { vertices, isTwoSided } = accepted(FILES['a strip, a fan and lines, with no normals']);
  for (let at = 0; at < vertices.length; at += 16) assert.ok(vertices[at + 6] > 0.8);
  const both = await made((make) => make.column(make.document.createMaterial().setDoubleSided(true)));
  assert.deepEqual(
    [isTwoSided, accepted(FILES['rigid parts, mirrored and stretched']).isTwoSided, accepted(both).isTwoSided],
    [false, true, true],
  );
});

test('each base-colour texture is taken once, and cut out unless it is opaque. A clear visor is left out', async () => {
  const images = [stripes([1, 2, 3]), stripes([4, 5, 6]), stripes([7, 8, 9])];
  const file = await made((make) => {
    const [first, second, older] = images.map((image) => make.textured(image));
    const gloss = make.extension('KHR_materials_pbrSpecularGlossiness').createPBRSpecularGlossiness();
    older
      .setExtension('KHR_materials_pbrSpecularGlossiness', gloss.setDiffuseTexture(older.getBaseColorTexture()))
      .setBaseColorTexture(null);
    const visor = make.document.createMaterial().setAlphaMode('BLEND').setBaseColorFactor([1, 1, 1, 0.1]);
    const materials = [first, second, first.clone().setAlphaMode('MASK'), visor, null, older];
    make.dress(make.node('Boxes'), ...materials.map((material) => make.box().setMaterial(material)));
  });
  const skinsOf = ({ vertices }) => [...vertices.filter((_, at) => at % (16 * 24) === 11)];
  assert.deepEqual([skinsOf(accepted(file)), accepted(file).body.images.map(Buffer.from)], [[1, 2, -1, 0, 3], images]);
  const blank = await valid(edited(file, ({ textures }) => delete textures[0].source));
  assert.deepEqual(skinsOf(accepted(blank)), [0, 1, 0, 0, 2]);
});

test('root motion is removed from every clip, and a bounce is kept', async () => {
  const baked = accepted(
    await made((make) => {
      const { hips } = make.column();
      const path = (bounce) => [
        hips,
        'translation',
        [
          [13, 9, 0],
          [15, 10 + bounce, 3],
          [17, 11, 6],
        ],
      ];
      make.clip('Idle', 0.5, path(0));
      make.clip('Run', 0.5, path(0.3));
      make.clip('Punch', 0.5, [
        hips,
        'translation',
        [
          [13, 9, 0],
          [13, 9, 20],
        ],
      ]);
    }),
  );
  for (const take of [0, 1, 2]) for (const points of baked.points(take)) near(meanOf(points).with(1, 0), [0, 0, 0]);
  const tops = baked.takes.map(({ frames }) => frames.map(({ height }) => height));
  near([Math.max(...tops[0]), tops[1].at(-1), Math.max(...tops[1]), Math.max(...tops[2])], [2, 2, 2.28, 2]);
});

test('mascot-turn of -90 makes a nose that points along +X point along +Z', async () => {
  const file = await made((make) =>
    make.dress(
      make.node('Nose'),
      make.primitive([
        [2, 0, 0],
        [0, 0, -1],
        [0, 1, 1],
      ]),
    ),
  );
  near(accepted(file).points(0)[0][0], [1, 0, 0]);
  near(accepted(file, { turn: -90 }).points(0)[0][0], [0, 0, 1]);
});

test('with no clip for running it holds one frame, and a walk is hurried', () => {
  const { takes } = accepted(PLAIN, { clips: { run: '' } });
  assert.deepEqual(
    takes.map(({ seconds, frames }) => [seconds, frames.length]),
    [
      [0.5, 16],
      [0, 1],
      [0.5, 16],
      [0.5, 16],
      [0, 1],
    ],
  );
  near(accepted(FILES['rigid parts, mirrored and stretched']).takes[1].seconds, 0.5 / 1.5);
});

test('a long strike is cut to the moments round its blow', async () => {
  const baked = accepted(
    await made((make) =>
      make.clip('Slash', 4, [
        make.column().chest,
        'rotation',
        Array.from({ length: 41 }, (_, key) => turned(0, key > 30 ? 90 : 0)),
      ]),
    ),
  );
  const { seconds, frames } = baked.takes[2];
  near(seconds, 0.6);
  assert.ok(frames[0].height > 1.99 && frames[8].height < 1.7);
});

test('arms that are held out are lowered, and reach for a car, unless they have no shoulders to turn on', async () => {
  const posed = (make) =>
    make.clip('mixamo.com', 1 / 30, [
      scarecrow(make).body,
      'scale',
      [
        [1, 1, 1],
        [1, 1, 1],
      ],
    ]);
  for (const build of [scarecrow, posed]) {
    const baked = accepted(await made(build));
    assert.equal(baked.hands, 1);
    assert.ok(spanOf(baked.points(0)[0], 0)[1] < 1 && spanOf(baked.points(3)[0], 2)[1] > 0.8);
  }
  const stiff = accepted(await made((make) => scarecrow(make, false)));
  assert.equal(stiff.hands, 0);
  near(spanOf(stiff.points(3)[0], 0), [-1.3, 1.3]);
});

/** The names that KayKit's adventurers have. */
const ADVENTURER = `1H_Melee_Attack_Chop 1H_Melee_Attack_Slice_Diagonal 1H_Melee_Attack_Slice_Horizontal
1H_Melee_Attack_Stab 1H_Ranged_Aiming 1H_Ranged_Reload 1H_Ranged_Shoot 1H_Ranged_Shooting
2H_Melee_Attack_Chop 2H_Melee_Attack_Slice 2H_Melee_Attack_Spin 2H_Melee_Attack_Spinning
2H_Melee_Attack_Stab 2H_Melee_Idle 2H_Ranged_Aiming 2H_Ranged_Reload 2H_Ranged_Shoot
2H_Ranged_Shooting Block Block_Attack Block_Hit Blocking Cheer Death_A Death_A_Pose Death_B
Death_B_Pose Dodge_Backward Dodge_Forward Dodge_Left Dodge_Right Dualwield_Melee_Attack_Chop
Dualwield_Melee_Attack_Slice Dualwield_Melee_Attack_Stab Hit_A Hit_B Idle Interact Jump_Full_Long
Jump_Full_Short Jump_Idle Jump_Land Jump_Start Lie_Down Lie_Idle Lie_Pose Lie_StandUp PickUp
Running_A Running_B Running_Strafe_Left Running_Strafe_Right Sit_Chair_Down Sit_Chair_Idle
Sit_Chair_Pose Sit_Chair_StandUp Sit_Floor_Down Sit_Floor_Idle Sit_Floor_Pose Sit_Floor_StandUp
Spellcast_Long Spellcast_Raise Spellcast_Shoot Spellcasting T-Pose Throw Unarmed_Idle
Unarmed_Melee_Attack_Kick Unarmed_Melee_Attack_Punch_A Unarmed_Melee_Attack_Punch_B Unarmed_Pose
Use_Item Walking_A Walking_B Walking_Backwards Walking_C`.split(/\s+/);

test('clips are found by the names that each tool gives them', () => {
  const found = (names, asked) => chooseClips(names, asked)[0].map((clip) => names[clip]);
  assert.deepEqual(
    [ADVENTURER.length, ...found(ADVENTURER)],
    [76, 'Idle', 'Running_A', 'Unarmed_Melee_Attack_Punch_A'],
  );
  // The first three of each are for standing, running and striking.
  const none = undefined;
  for (const names of [
    ['Survey', 'Run', none, 'Walk'],
    ['preset:idle', 'preset:run', 'preset:slash', 'preset:walk', 'preset:hurt', 'preset:jump'],
    [none, 'preset:quadruped:walk', none],
    [none, 'preset:serpentine:march', none],
    ['Armature|idle', 'Armature|walk', 'Armature|attack', 'Armature|die'],
    [
      'Armature|Idle_02|baselayer',
      'Armature|running|baselayer',
      'Armature|Attack|baselayer',
      'Armature|walking_man|baselayer',
    ],
    ['Runner|Idle|Anim', 'Runner|Walk|Anim', none],
    ['Breathing Idle', 'Fast Run', 'Mutant Swiping Punch', 'Running Backward', 'Sitting Idle'],
    [none, 'Standing Run Forward', 'Standing Melee Attack Downward', 'Hip Hop Dancing'],
    ['IDLE', '02run', 'attack-melee-right', 'static', 'holding-right'],
    ['Butterfly_Idle', none, 'Butterfly_Chop', 'Butterfly_Remove'],
    [none, none, none, 'NlaTrack', 'NlaTrack.001'],
    ['mixamo.com', none, none],
    ['Armature|mixamo.com|Layer0', none, none],
  ])
    assert.deepEqual(found(names.filter(Boolean).reverse()), names.slice(0, 3));
  assert.deepEqual(found(['Idle', 'Run', 'Wave'], { stand: ' wave', run: '' }), ['Wave', none, none]);
  assert.deepEqual(chooseClips(['Idle', 'Run'], { run: 'Dash' }), [
    [0, 1, -1],
    `mascotClips must name the mascot's clips, and it has no "Dash". It has: Idle,Run`,
  ]);
});

const refusalOf = (file) => read(Buffer.from(file)).refusal;
const refuses = (file, ...phrases) => {
  const refusal = refusalOf(file);
  for (const phrase of phrases) assert.ok(refusal?.includes(phrase), `"${refusal}" doesn't say "${phrase}"`);
};

test('a file that is cut short at any byte says so', () => {
  for (let length = 0; length < PLAIN.length; length++) refuses(PLAIN.subarray(0, length), 'cut short', 'again');
});

test('a .gltf is told from an error page, however it begins', () => {
  const entries = Object.entries(unpack(PLAIN).json);
  for (const first of entries.keys())
    for (const start of ['', '\ufeff', '\r\n'])
      refuses(
        start + JSON.stringify(Object.fromEntries([entries[first], ...entries]), null, 2),
        'a .gltf',
        `${CLI} copy in.gltf out.glb`,
      );
  for (const page of ['<!doctype html><title>404</title>', '{"accessDenied": true}', 'Not found', 'Kaydara FBX Binary'])
    refuses(page, 'no GLB file', 'address');
});

test('what is kept outside the file, or packed, is named with the command that cures it', () => {
  const copy = `${CLI} copy in.glb out.glb`;
  refuses(
    edited(PLAIN, ({ images }) => (images[0] = { uri: 'Textures/colormap.png' })),
    'Textures/colormap.png',
    'outside',
    copy,
  );
  refuses(
    edited(PLAIN, ({ buffers }) => (buffers[0].uri = 'crumb.bin')),
    'crumb.bin',
    'outside',
    copy,
  );
  const needing = (name) => edited(PLAIN, (json) => (json.extensionsRequired = ['KHR_mesh_quantization', name]));
  refuses(needing('KHR_draco_mesh_compression'), 'draco', copy);
  for (const maker of ['EXT', 'KHR']) refuses(needing(`${maker}_meshopt_compression`), 'meshopt', copy);
  refuses(needing('KHR_texture_basisu'), 'KTX2', `${CLI} ktxdecompress in.glb out.glb`);
  const avif = edited(PLAIN, ({ images, textures }) => {
    images[0] = { uri: `data:image/avif;base64,${btoa('\0\0\0 ftypavif')}` };
    textures[0] = { extensions: { EXT_texture_avif: { source: 0 } } };
  });
  refuses(avif, 'no PNG, JPEG or WebP');
});

test('a file with nothing to draw, or that contradicts itself, is refused', async () => {
  refuses(await made((make) => make.dress(make.node('Dots'), make.box().setMode(0))), 'no triangles');
  refuses(
    edited(PLAIN, (json) => Object.assign(json, { scenes: [{}], nodes: undefined })),
    'no triangles',
  );
  for (const edit of [
    ({ nodes }) => (nodes[1].children = [0]),
    ({ accessors }) => accessors.forEach((accessor) => (accessor.count = 2 ** 31)),
    ({ bufferViews }) => bufferViews.forEach((view) => (view.byteLength -= 4)),
    ({ skins }) => skins[0].joints.pop(),
    ({ nodes }) => (nodes[0].scale = [0, 0, 0]),
    ({ nodes }) => (nodes[0].translation = ['far']),
    // Either would be turned into a number for each vertex.
    ({ materials }) => (materials[0].pbrMetallicRoughness.baseColorFactor[0] = Array(9999).fill(1)),
    ({ nodes }) => (nodes[0].scale = Array(3).fill('1'.padStart(9999, '0'))),
  ])
    refuses(edited(PLAIN, edit), 'damaged', 'Export it again');
});

test('30 MB is the most', () => {
  const padded = (length) => Buffer.concat([PLAIN], length);
  assert.equal(refusalOf(padded(30 * 2 ** 20)), undefined);
  refuses(padded(30 * 2 ** 20 + 1), 'over 30 MB', `${CLI} optimize in.glb out.glb --compress false`);
});

test('200,000 triangles are the most, counted as often as they are shown, and the work grows with them', async () => {
  const strips = (triangles, more) =>
    made((make) => {
      const strip = make.primitive(Array.from({ length: 1002 }, (_, at) => [at % 2, at / 500, 0])).setMode(5);
      const mesh = make.dress(make.node('Strip'), strip, make.box().setMode(1)).getMesh();
      for (let copy = 1; copy < triangles / 1000; copy++) make.node('Copy', [copy / 99, 0, 0]).setMesh(mesh);
      if (more)
        make.dress(
          make.node('Straw'),
          make.primitive([
            [0, 0, 0],
            [1, 0, 0],
            [0, 1, 0],
          ]),
        );
    });
  const [tenth, most] = [accepted(await strips(20_000)), accepted(await strips(200_000))];
  assert.equal(most.body.indices.length, 600_000);
  const costs = ({ steps, vertices, indices }) => [steps, vertices.buffer.byteLength + indices.byteLength];
  costs(most).forEach((cost, at) => assert.ok(cost > 5 * costs(tenth)[at] && cost < 12 * costs(tenth)[at]));
  refuses(await strips(200_000, true), 'over 200,000 triangles', `${CLI} simplify in.glb out.glb`);
});

test('256 joints are the most, and each moves its own vertices', async () => {
  const chain = (count) =>
    made((make) => {
      const joints = [];
      while (joints.length < count) joints.push(make.node(`Joint${joints.length}`, [0, 0.01, 0], joints.at(-1)));
      make.skinned(make.box([0.2, 2.56, 0.2], [0, 1.28, 0], 32), joints, (_, vertex) => [[vertex % count, 1]]);
      make.clip('Idle', 9, ...joints.map((joint) => [joint, 'rotation', [turned(2, 0), turned(2, 0.3), turned(2, 0)]]));
    });
  const file = await chain(256);
  const baked = accepted(file);
  assert.equal(baked.bones, 256);
  const { frames } = baked.takes[0];
  assertSame(baked, pointsOf(baked, frames[20]), (await oracle(file))(0, (9 * 20) / (frames.length - 1)));
  refuses(await chain(257), 'over 256 joints', 'Export only');
});

test('1,000 parts are the most, and their longest clips fit the table', async () => {
  const pile = (count, primitives = 1) =>
    made((make) => {
      const { body } = scarecrow(make);
      const mesh = make
        .dress(
          make.node('Chip'),
          ...Array.from({ length: primitives }, () =>
            make.primitive([
              [0, 0, 0],
              [0.1, 0, 0],
              [0, 0.1, 0],
            ]),
          ),
        )
        .getMesh();
      for (let part = 4; part < count; part++) make.node('Chip', [0, part / 500, 0], body).setMesh(mesh);
      for (const name of ['Idle', 'Run', 'Punch'])
        make.clip(name, 9, [body, 'rotation', [turned(1, 0), turned(1, 20)]]);
    });
  const { bones, hands, motions } = accepted(await pile(1000));
  assert.deepEqual([bones, hands, motions.length <= 800_000], [1000, 1, true]);
  for (const file of [await pile(1001), await pile(90, 90)])
    refuses(file, 'over 1,000 parts', `${CLI} join in.glb out.glb`);
});

test('a vast image is refused by its header, in each format, and so are too many', async () => {
  const wearing = (type, ...images) =>
    made((make) =>
      make.dress(make.node('Boxes'), ...images.map((image) => make.box().setMaterial(make.textured(image, type)))),
    );
  for (const [type, header] of Object.values(HEADERS)) {
    assert.equal(refusalOf(await wearing(type, header(8192, 8192))), undefined);
    for (const sides of [
      [8193, 8192],
      [8192, 8193],
    ])
      refuses(await wearing(type, header(...sides)), 'too large', `${CLI} resize in.glb out.glb`);
  }
  const [type, header] = HEADERS.PNG;
  refuses(await wearing(type, ...Array(5).fill(header(8192, 8192))), 'too large');
  assert.equal(refusalOf(await wearing(type, ...Array(64).fill(header(8, 8)))), undefined);
  refuses(await wearing(type, ...Array(65).fill(header(8, 8))), 'over 64 textures');
  // A decoder skips the first two bytes after the start, where a careless reader would skip the vast frame.
  const hidden = Buffer.from('ffd8ff00000bffc000110880008000ffc000110800010001', 'hex').toString('base64');
  refuses(
    edited(PLAIN, ({ images }) => (images[0] = { uri: `data:image/jpeg;base64,${hidden}` })),
    'damaged',
  );
});

test('no spoilt file hangs the reader, takes much memory or traps the wasm', async () => {
  const { accepted, refused, played } = await fuzz(0, 3000);
  assert.ok(accepted > 500 && refused > 500 && played > 20);
});
