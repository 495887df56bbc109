// Every screen, in every language and both themes, from a small phone to a desktop.
import axe from 'axe-core';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, PHONE } from '../../core/test/harness.js';
import { flaws } from '../../core/test/flaws.js';

const DEVICES = {
  'a 320 px phone': { ...PHONE, viewport: { width: 320, height: 568 } },
  'a phone on its side': { ...PHONE, viewport: { width: 640, height: 320 } },
  'a desktop': { viewport: { width: 1280, height: 720 } },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test(`on ${device}, nothing is small, cut off or overlapping, and axe finds nothing`, async (t) => {
    const markup =
      '<main><h1 style="position: absolute; opacity: 0; margin: 0">Host</h1><og-monster-block quality="low" seed="4294967295" beat="123456" style="height: 100vh"></og-monster-block></main>';
    const before = () => void Object.assign(navigator, { canShare: () => true, share: undefined });
    const game = await open(t, { ...options, markup, before, full: true, reducedMotion: 'reduce' });
    await game.page.evaluate(axe.source);
    const found = [];
    const inspect = async (screen) => {
      for (const [locale, theme] of [
        ['tr', 'dark'],
        ['zh', 'light'],
        ['en', 'light'],
      ]) {
        await game.set({ locale, theme });
        const violations = await game.page.evaluate(async () =>
          (await window.axe.run()).violations.map(({ id, nodes }) => `axe: ${id} ${nodes[0].html.slice(0, 80)}`),
        );
        found.push(...[...(await game.read(flaws)), ...violations].map((flaw) => `${screen}, ${locale}: ${flaw}`));
      }
    };

    await game.set({
      state: { version: 1, gameId: 'game-monster-block', currentLevel: 10, bestScores: { 0: 100, 10: 34_567 } },
    });
    await inspect('home');
    await game.click('Play');
    await inspect('ready');
    await game.play(({ score }) => score > 10_000);
    await game.filmed();
    await inspect('playing');
    await game.click('Pause');
    await inspect('paused');
    await game.click('Resume');
    await game.runOutTheClock();
    await game.advance(1500);
    await game.element.getByRole('button', { name: 'Download: Clip', disabled: false }).waitFor();
    await inspect('result');

    await game.set({ mode: 'levels', recording: 'off' });
    await game.click('Home');
    await inspect('last level');
    await game.click('Play');
    await inspect('last level, ready');
    await game.play();
    await inspect('last level, result');
    await game.read((element) => {
      WebGL2RenderingContext.prototype.viewport = () => null.crash;
      element.theme = 'dark';
    });
    await game.settle();
    assert.equal(await game.phase(), 'error');
    await inspect('error');
    assert.deepEqual(found, []);
  });
}

test('in the column that a site’s margins leave on a 320 px phone, each monster’s name stays in its button', async (t) => {
  const markup = '<div style="margin: 0 24px"><og-monster-block recording="off"></og-monster-block></div>';
  const game = await open(t, { ...PHONE, markup, full: true, reducedMotion: 'reduce' });
  const spills = (element) =>
    [...element.shadowRoot.querySelectorAll('.face')].map(({ parentElement: it }) => it.scrollWidth - it.clientWidth);
  assert.deepEqual([await game.read(spills), await game.read(flaws)], [[0, 0, 0], []]);
});

test('with reduced motion, the interface does not animate', async (t) => {
  const running = async (reducedMotion) => {
    const game = await open(t, { reducedMotion });
    await game.begin();
    await game.advance(41_000, { frameMs: 200 });
    return game.read(
      ({ shadowRoot }) => shadowRoot.getAnimations().filter((animation) => animation instanceof CSSAnimation).length,
    );
  };
  assert.deepEqual([await running('no-preference'), await running('reduce')], [1, 0]);
});

test('a wish for reduced motion that comes in a round stops the debris at once', async (t) => {
  const solidsAfterStomp = async (atStart, inRound) => {
    const game = await open(t, { reducedMotion: atStart });
    await game.click('Play');
    await game.page.emulateMedia({ reducedMotion: inRound });
    await game.settle();
    await game.begin();
    await game.advance(300, { frameMs: 20 });
    return game.page.evaluate(async () => {
      let solids = 0;
      WebGL2RenderingContext.prototype.drawElementsInstanced = (...args) => (solids += args[4]);
      await probe.advance(20, 20, false);
      return solids;
    });
  };
  const calm = await solidsAfterStomp('reduce', 'reduce');
  assert.equal(await solidsAfterStomp('no-preference', 'reduce'), calm);
  assert.ok((await solidsAfterStomp('reduce', 'no-preference')) > calm + 16);
});

test('a frame in which no shown value changes renders nothing', async (t) => {
  const game = await open(t);
  await game.click('Play');
  await game.hold('KeyS', 'KeyA');
  await game.advance(3100);
  await game.read((element) => {
    window.renders = 0;
    element.addController({ hostUpdated: () => window.renders++ });
  });
  await game.advance(2000, { frameMs: 16 });
  assert.equal(await game.page.evaluate('renders'), 2);
});
