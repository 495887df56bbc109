// The mascot's reader, in Node. It is bundled as the script is, so that its enums are plain numbers and it is as quick.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const { outputFiles } = buildSync({
  stdin: {
    contents: ['glb', 'body', 'clips', 'motions', 'work'].map((name) => `export * from './${name}.ts';`).join(''),
    resolveDir: fileURLToPath(new URL('../../src/mascot', import.meta.url)),
  },
  bundle: true,
  write: false,
  format: 'iife',
  globalName: 'reader',
  platform: 'node',
  loader: { '.css': 'empty' },
});
const { bake, checkSize, chooseClips, explain, readBody, readGlb } = Function(`${outputFiles[0].text};return reader`)();
export { chooseClips };

function* load(bytes, turn, asked) {
  checkSize(bytes.length);
  const glb = readGlb(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));
  yield;
  const body = yield* readBody(glb);
  const [clips] = chooseClips(body.clipNames, asked);
  return { body, clips, ...(yield* bake(body, clips, turn)) };
}

/** Gives what is baked, or a `refusal`, and how many `steps` it took. `stepped` is called after each. */
export function read(bytes, { turn, clips, stepped } = {}) {
  const work = load(bytes, turn, clips);
  for (let steps = 1; ; steps++) {
    let outcome;
    try {
      outcome = work.next().value;
    } catch (error) {
      outcome = { refusal: explain(error) };
    }
    stepped?.(steps);
    if (outcome) return { ...outcome, steps };
  }
}

/** The table, as `rig.rs` reads it. */
export function tableOf({ motions }) {
  const [bones, reach, height, hands] = motions;
  const takes = [0, 1, 2, 3, 4].map((take) => {
    const [start, count, seconds] = motions.subarray(4 + 4 * take);
    const frames = Array.from({ length: count }, (_, frame) => {
      const numbers = motions.subarray(4 * start + frame * (4 + 12 * bones));
      return { reach: numbers[0], height: numbers[1], matrices: numbers.subarray(4, 4 + 12 * bones) };
    });
    return { seconds, frames };
  });
  return { bones, reach, height, hands, takes };
}

/** Each vertex in a frame, as `figure.vert` places it. */
export function pointsOf({ vertices }, { matrices }) {
  return Array.from({ length: vertices.length / 16 }, (_, vertex) => {
    const [x, y, z] = vertices.subarray(16 * vertex);
    return [0, 4, 8].map((row) =>
      vertices.subarray(16 * vertex + 12, 16 * vertex + 16).reduce((sum, bond) => {
        const at = 12 * Math.floor(bond) + row;
        return (
          sum + 2 * (bond % 1) * (matrices[at] * x + matrices[at + 1] * y + matrices[at + 2] * z + matrices[at + 3])
        );
      }, 0),
    );
  });
}
