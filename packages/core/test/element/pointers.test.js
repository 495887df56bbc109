// Playing with two thumbs, and with the mouse alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, PHONE } from '../harness.js';
import { decide } from '../../../game-monster-block/test/bot.ts';

test('two thumbs clear a block, with the stick and a button down together', async (t) => {
  const game = await open(t, PHONE);
  await game.element.getByRole('button', { name: 'Play' }).tap();
  await game.settle();
  const thumbs = await game.fingers();
  const [stick, claw, grab, stomp] = await Promise.all(
    ['.stick', '.claw', '.grab', '.stomp'].map((selector) => game.centreOf(selector)),
  );
  await thumbs.put(0, stick);
  let [round, last, together] = [await game.round(), '', 0];
  while (round.timeLeftMs && round.destroyed < 16) {
    const intent = decide(round);
    const reach = 34 / (Math.hypot(intent.right, intent.down) || 1);
    if (last !== (last = `${[intent.right, intent.down]}`))
      await thumbs.put(0, { x: stick.x + intent.right * reach, y: stick.y + intent.down * reach });
    if (intent.stomp || intent.grab) {
      await thumbs.lift(1);
      await thumbs.put(1, intent.stomp ? stomp : grab);
      await thumbs.lift(1);
      together += !!(intent.right || intent.down);
    } else await (intent.claw ? thumbs.put(1, claw) : thumbs.lift(1));
    await game.advance(200);
    round = await game.round();
  }
  assert.deepEqual([round.destroyed, await game.phase(), together > 0], [16, 'result', true]);
  assert.equal((await game.tracked('first_action')).length, 5);
});

test('the claw button repeats while the stick steers; a second finger can pause and resume', async (t) => {
  const game = await open(t, PHONE);
  await game.click('Play');
  const thumbs = await game.fingers();
  await thumbs.put(0, { x: 100, y: 400 });
  await thumbs.put(0, { x: 100, y: 340 });
  await thumbs.put(1, await game.centreOf('.claw'));
  await game.advance(1300);
  const { monster, score } = await game.round();
  assert.ok(monster.x < 0 && monster.z < 9 && score >= 40, `${JSON.stringify(monster)} ${score}`);

  await thumbs.lift(1);
  for (const [selector, phase] of [
    ['.pause', 'paused'],
    ['.resume', 'playing'],
  ]) {
    await game.finishAnimations();
    await thumbs.put(1, await game.centreOf(selector));
    await thumbs.lift(1);
    await game.settle();
    assert.equal(await game.phase(), phase);
  }
});

test('a cancelled touch recentres the stick and lets go of the claw', async (t) => {
  const game = await open(t, PHONE);
  await game.click('Play');
  const [thumbs, home] = [await game.fingers(), await game.centreOf('.stick')];
  await thumbs.put(0, { x: 150, y: 300 });
  await thumbs.put(0, { x: 150, y: 240 });
  await thumbs.put(1, await game.centreOf('.claw'));
  await game.advance(500);
  assert.notDeepEqual(await game.centreOf('.stick'), home);
  await thumbs.cancel();
  await game.advance(600);
  const { monster, score } = await game.round();
  await game.advance(1000);
  assert.deepEqual(
    [(await game.round()).monster, (await game.round()).score, await game.centreOf('.stick')],
    [monster, score, home],
  );
});

test('the page scrolls past the game outside a round, and not within one', async (t) => {
  const game = await open(t, {
    ...PHONE,
    markup: '<og-monster-block></og-monster-block><div style="height: 3000px"></div>',
  });
  const thumbs = await game.fingers();
  const swipe = async () => {
    for (const y of [280, 250, 220, 200, 200]) await thumbs.put(0, { x: 160, y }).then(() => game.settle());
    await thumbs.cancel();
    await game.settle();
    return game.page.evaluate(() => [scrollY, scrollTo(0, 0)][0]);
  };
  assert.ok((await swipe()) > 30);
  await game.read((element) => element.play());
  await game.settle();
  assert.equal(await swipe(), 0);
});

/** Where a point near the monster is in the picture, roughly: a player's eye is no more exact. */
function nearMonster({ monster }, x, y, z) {
  const [dx, dz] = [x - monster.x * 0.88, z - monster.z * 0.88];
  const depth = 35 - (dx * 0.537 + (y - 2.4) * 0.562 + dz * 0.629);
  return [
    360 + ((dx * 0.761 - dz * 0.649) / depth) * 792,
    345 - (((y - 2.4) * 0.827 - dx * 0.365 - dz * 0.427) / depth) * 792,
  ];
}

test('the mouse alone clears a block: holding on the board walks, and holding on a building claws', async (t) => {
  const game = await open(t);
  const { mouse } = game.page;
  await game.click('Play');
  await game.advance(2000);
  await mouse.move(...nearMonster(await game.round(), -6, 0, 21));
  await mouse.down();
  await game.advance(400);
  await mouse.up();
  const walked = await game.round();
  assert.ok(walked.monster.z > 12 && walked.score === 0);

  const [grab, stomp] = await Promise.all(['.grab', '.stomp'].map((selector) => game.centreOf(selector)));
  let round = walked;
  while (round.timeLeftMs && round.destroyed < 16) {
    const { target, ...intent } = decide(round);
    if (intent.stomp || intent.grab)
      await mouse.click((intent.stomp ? stomp : grab).x, (intent.stomp ? stomp : grab).y);
    const [x, y] = nearMonster(round, target.x, target.height, target.z);
    await mouse.move(Math.min(Math.max(x, 5), 520), Math.min(Math.max(y, 70), 610));
    await mouse.down();
    await game.advance(400);
    await mouse.up();
    round = await game.round();
  }
  assert.deepEqual(
    [round.destroyed, await game.phase(), (await game.tracked('first_action')).length],
    [16, 'result', 5],
  );
  await game.click('Retry');
  assert.equal(await game.phase(), 'ready');
});

test('an action that is not available says so', async (t) => {
  const game = await open(t);
  await game.begin();
  const stomp = game.element.locator('.stomp');
  assert.deepEqual([await stomp.getAttribute('aria-disabled'), await stomp.locator('b').textContent()], ['true', '7']);
  await stomp.click({ force: true });
  await game.advance(100);
  assert.match(await game.text(), /Stomp is recharging/);
  await game.hold('KeyS', 'KeyA');
  await game.advance(1800);
  await game.page.keyboard.press('KeyE');
  await game.advance(100);
  assert.match(await game.text(), /No car in reach/);
  await game.advance(1300);
  assert.doesNotMatch(await game.text(), /No car in reach|recharging/);
});

test('a thumb that is still on the claw when the round ends presses nothing as it lifts', async (t) => {
  const game = await open(t, { ...PHONE, reducedMotion: 'reduce' });
  await game.begin();
  const thumbs = await game.fingers();
  await thumbs.put(0, await game.centreOf('.stick'));
  await thumbs.put(1, await game.centreOf('.claw'));
  await game.runOutTheClock();
  await game.read((element) => element.addEventListener('click', () => console.log('a button was pressed')));
  await thumbs.lift(1);
  await thumbs.lift(0);
  await game.settle();
  assert.deepEqual([await game.phase(), await game.events('og-export')], ['result', []]);
});

test('a thumb that holds still opens no menu and keeps walking', async (t) => {
  const game = await open(t, PHONE);
  await game.begin();
  const [thumbs, stick] = [await game.fingers(), await game.centreOf('.stick')];
  await thumbs.put(0, stick);
  await thumbs.put(0, { x: stick.x + 30, y: stick.y - 30 });
  await game.settle();
  const opensMenu = await game.element
    .locator('.board')
    .evaluate((board) => board.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })));
  const before = (await game.round()).monster;
  await game.advance(800);
  const after = (await game.round()).monster;
  assert.deepEqual([opensMenu, Math.hypot(after.x - before.x, after.z - before.z) > 1], [false, true]);
});
