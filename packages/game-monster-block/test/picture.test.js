// What is drawn, and what drawing it asks of a GPU.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colourCount, open } from '../../core/test/harness.js';

test('for mobile GPUs, every shader is highp, has no flat varying and links, no extension is needed, and a frame is at most 12 draws', async (t) => {
  const before = () => {
    const gl = WebGL2RenderingContext.prototype;
    const { shaderSource, linkProgram, drawElementsInstanced } = gl;
    Object.assign(window, { sources: [], links: [], draws: 0 });
    gl.getExtension = () => null;
    gl.shaderSource = function (shader, source) {
      window.sources.push(source);
      shaderSource.call(this, shader, source);
    };
    gl.linkProgram = function (program) {
      linkProgram.call(this, program);
      window.links.push(this.getProgramParameter(program, this.LINK_STATUS));
    };
    gl.drawElementsInstanced = function (...args) {
      window.draws++;
      drawElementsInstanced.apply(this, args);
    };
  };
  const game = await open(t, { markup: '<og-monster-block seed="1"></og-monster-block>', before });
  await game.begin();
  await game.page.evaluate('draws = 0');
  assert.ok(colourCount(await game.picture()) > 1000);
  const { sources, links, draws } = await game.page.evaluate('({ sources, links, draws })');
  assert.ok(links.length && links.every(Boolean) && draws > 0 && draws <= 12);
  for (const source of sources) {
    assert.match(source, /precision highp float;precision highp int;precision highp sampler2D;/);
    assert.doesNotMatch(source, /mediump|lowp|#extension|Shadow|\bflat\b/);
  }
});

/**
 * Gives the page `redraw(part)`, which draws the same moment again and gives the canvas's pixels: the `whole` picture,
 * the picture with `no x-ray`, the `city` with no monster, or the `monster` with nothing to hide it.
 * None has decals, which lie over the monster.
 */
function drawInParts() {
  const calls = WebGL2RenderingContext.prototype;
  const { drawElementsInstanced, vertexAttribPointer } = calls;
  // Their places in `Layer`.
  const [DECALS, HERO, HERO_BALLS] = [2, 4, 5];
  const layers = [];
  let wanted;
  calls.vertexAttribPointer = function (index, ...rest) {
    if (index === 0) layers.push(this.getParameter(this.VERTEX_ARRAY_BINDING));
    vertexAttribPointer.call(this, index, ...rest);
  };
  calls.drawElementsInstanced = function (...args) {
    window.gl = this;
    const layer = layers.indexOf(this.getParameter(this.VERTEX_ARRAY_BINDING));
    const isXRay = this.getParameter(this.DEPTH_RANGE)[1] < 1;
    const isMonster = layer === HERO || layer === HERO_BALLS;
    const isShadow = !!this.getParameter(this.FRAMEBUFFER_BINDING);
    const left = { 'no x-ray': isXRay, city: isXRay || isMonster, monster: isXRay || !isMonster };
    if (isShadow || !(layer === DECALS || left[wanted])) drawElementsInstanced.apply(this, args);
  };
  window.redraw = async (part) => {
    wanted = part;
    await probe.advance(1e-5, 1, true);
    const { drawingBufferWidth: width, drawingBufferHeight: height, RGBA, UNSIGNED_BYTE } = window.gl;
    const pixels = new Uint8Array(width * height * 4);
    window.gl.readPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
    return pixels;
  };
}

/** Runs in the page. Gives each of the monster's pixels, as a colour in each of the four pictures. */
async function monsterPixels() {
  const pictures = [];
  for (const part of ['whole', 'no x-ray', 'city', 'monster']) pictures.push(await window.redraw(part));
  const pixels = [];
  for (let at = 0; at < pictures[3].length; at += 4) {
    if (pictures[3][at + 3] < 255) continue;
    const [whole, plain, city, monster] = pictures.map((picture) => [...picture.subarray(at, at + 3)]);
    pixels.push({ at, whole, plain, city, monster });
  }
  return pixels;
}

const distance = (one, other) => Math.max(...one.map((channel, index) => Math.abs(channel - other[index])));
const brightness = ([red, green, blue]) => (red + green + blue) / 3;
const share = (pixels, matches) => pixels.filter(matches).length / pixels.length;

const meanBrightness = (pixels, picture) =>
  pixels.reduce((sum, pixel) => sum + brightness(pixel[picture]), 0) / pixels.length;

/** Where the building has a sharp edge between neighbouring pixels: how much of that step is left in the picture. */
function edgesLeft(pixels) {
  return pixels.slice(1).flatMap((pixel, before) => {
    const step = (picture) => brightness(pixel[picture]) - brightness(pixels[before][picture]);
    return pixel.at === pixels[before].at + 4 && Math.abs(step('city')) > 30 ? [step('whole') / step('city')] : [];
  });
}

for (const [monster, seed, floors] of [
  ['munch', 78, 2],
  ['bongo', 3, 4],
  ['bolt', 1, 5],
]) {
  for (const quality of ['high', 'low']) {
    test(`at ${quality} quality, ${monster} behind ${floors} floors is a shadow that the building shows through`, async (t) => {
      const markup = `<og-monster-block seed="${seed}" monster="${monster}" quality="${quality}" recording="off"></og-monster-block>`;
      const game = await open(t, { markup, before: drawInParts });
      await game.click('Play');
      // This building is between the start and the camera.
      assert.equal((await game.round()).buildings[14].floors, floors);
      await game.hold('KeyS');
      await game.advance(300);
      await game.hold();
      await game.advance(2000);

      const pixels = await game.page.evaluate(monsterPixels);
      const differing = pixels.filter(({ city, monster }) => distance(city, monster) > 30);
      const hidden = differing.filter(({ plain, city }) => !distance(plain, city));
      const seen = differing.filter(({ plain, monster }) => !distance(plain, monster));
      assert.ok(hidden.length > 100, 'some of it is hidden');
      assert.ok(share(hidden, ({ whole, city }) => distance(whole, city) > 25) > 0.8, 'it can be followed');
      assert.ok(share(edgesLeft(hidden), (left) => left > 0.2) > 0.8, 'the building shows through');
      const [shadow, ...lit] = ['whole', 'city', 'monster'].map((picture) => meanBrightness(hidden, picture));
      assert.ok(shadow < Math.min(...lit), 'it is darker than any blend of the two');
      assert.equal(seen.filter(({ whole, plain }) => distance(whole, plain) > 2).length, 0, 'the rest is untouched');
    });
  }
}
