// The reference game's wasm and glue, driven in a browser with no element round them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchLight } from '../src/drive/browser.ts';
import { ROOT } from '../src/paths.ts';
import { setUpToolchain } from '../src/toolchain.ts';
import { buildWasm, wasmWorkFolder } from '../src/wasm.ts';

setUpToolchain();
await buildWasm('ornek');
const { Shot, Subject } = await import('../../core/generated/bridge.ts');
const { Action, SWATCHES } = await import('../../game-ornek/generated/names.ts');
const glue = readFileSync(join(ROOT, 'packages/game-ornek/generated/wasm.js'), 'utf8');
const bytes = readFileSync(join(wasmWorkFolder('ornek'), 'final.wasm'));

const browser = await launchLight();
after(() => browser.close());

/** Runs `scenario` in a new page. The chick's feathers are red, and all else is green. */
async function run(scenario) {
  const page = await browser.newPage();
  const colours = Object.keys(SWATCHES).map((name) => (name === 'chick' ? '#f00' : '#0f0'));
  const rig = await page.evaluateHandle(
    async ({ glue, base64, colours, names }) => {
      const SIDE = 300;
      const { instantiate } = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
      const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
      const wasm = await instantiate(module);
      const canvas = () => Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
      const atlas = canvas().getContext('2d');
      colours.forEach((fillStyle, swatch) => Object.assign(atlas, { fillStyle }).fillRect(swatch, 0, 1, 1));

      const gl = canvas().getContext('webgl2', { stencil: true, antialias: false });
      const calls = { linkProgram: 0, drawElementsInstanced: 0 };
      for (const name in calls) {
        const real = gl[name].bind(gl);
        gl[name] = (...values) => (calls[name]++, real(...values));
      }
      const attach = () => (wasm.attach(gl, 256), wasm.setAtlas(atlas.canvas));
      const shoot = (subject) => {
        calls.drawElementsInstanced = 0;
        wasm.draw(subject, 0, SIDE, SIDE);
        const pixels = new Uint8Array(SIDE * SIDE * 4);
        gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        const seen = { red: 0, redOverGreen: 0 };
        for (let at = 0; at < pixels.length; at += 4) {
          const [red, green] = pixels.subarray(at, at + 2);
          if (red > 100 && green < 60) seen.red++;
          else if (red > 75 && green > 100) seen.redOverGreen++;
        }
        return { ...seen, draws: calls.drawElementsInstanced, programs: calls.linkProgram, error: gl.getError() };
      };
      wasm.setViewport(SIDE, SIDE, 0, 0, SIDE, SIDE);
      attach();
      return { wasm, attach, shoot, ...names };
    },
    { glue, base64: bytes.toString('base64'), colours, names: { Action, Shot, Subject } },
  );
  return page.evaluate(scenario, rig);
}

test('a portrait can be drawn before any round is loaded, and after many changes of renderer', async () => {
  const [first, last] = await run(({ attach, shoot, Subject }) => {
    const first = shoot(Subject.Portrait);
    for (let change = 0; change < 5; change++) attach();
    return [first, shoot(Subject.Portrait)];
  });
  assert.ok(first.red > 10_000);
  assert.deepEqual([last.red, last.error], [first.red, 0]);
});

test('a see-through solid shows what is behind it, for two draw calls that are made only then', async () => {
  const [still, dashing] = await run(({ wasm, shoot, Action, Shot, Subject }) => {
    wasm.load(1, 0, 0, 0, 0);
    wasm.advance(0, Shot.Play, true);
    const still = shoot(Subject.Game);
    wasm.control(0, 0, 0, Action.Dash, -1, -1);
    wasm.advance(50, Shot.Play, true);
    return [still, shoot(Subject.Game)];
  });
  assert.ok(dashing.redOverGreen > still.redOverGreen + 200, JSON.stringify([still, dashing]));
  assert.deepEqual([still.draws, dashing.draws], [10, 12]);
  assert.deepEqual([still.programs, dashing.programs, dashing.error], [6, 6, 0]);
});

test('the module carries no names of the boundary, and no paths of its source', () => {
  assert.doesNotMatch(bytes.toString('latin1'), /CommonGauge|\w\.rs\b/);
});
