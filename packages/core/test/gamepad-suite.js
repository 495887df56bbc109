// A game played by gamepad. No browser can be given a virtual one, so the page's `getGamepads` stands in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bot } from '../../tooling/src/drive/bot.ts';
import { TAG } from '../../tooling/src/paths.ts';
import { open } from './harness.js';
import { framesInASecond } from './watch.js';

const [A, B, X, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 9, 12, 13, 14, 15];
const BUTTON_OF_KEY = { Space: A, KeyE: X, KeyR: B };
const CROSS = { KeyW: UP, KeyS: DOWN, KeyA: LEFT, KeyD: RIGHT };
const WAY = CROSS[bot.WALKING_KEY ?? 'KeyW'];

function installPad() {
  const vibrationActuator = { playEffect: async (_, effect) => window.pad.rumbles.push(effect) };
  window.pad = { plugged: false, reads: 0, rumbles: [], axes: [0, 0], down: [] };
  navigator.getGamepads = () => {
    const { plugged, axes, down } = window.pad;
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    window.pad.reads++;
    // Pedals rest at the end of an axis.
    const pedals = { index: 0, mapping: '', axes: [0, -1], buttons: [] };
    return [pedals, null, plugged ? { index: 2, mapping: 'standard', axes, buttons, vibrationActuator } : null];
  };
}

async function openWithPad(t, attributes = '') {
  const game = await open(t, {
    markup: `<input><${TAG} seed="1" recording="off" ${attributes}></${TAG}>`,
    before: installPad,
    viewport: { width: 720, height: 700 },
  });
  const hold = (state, ms = 50) =>
    game.page.evaluate(([state, ms]) => (Object.assign(window.pad, state), probe.advance(ms, 50, false)), [state, ms]);
  const pad = {
    hold,
    tap: (button) => hold({ down: [button] }).then(() => hold({ down: [] })),
    plug: () => game.page.evaluate(() => ((window.pad.plugged = true), dispatchEvent(new Event('gamepadconnected')))),
    focused: () => game.read(({ shadowRoot: { activeElement: node } }) => node.ariaLabel ?? node.textContent.trim()),
  };
  return { game, pad };
}

test('a gamepad is never read while the page has the focus, and a button that is already down is no press', async (t) => {
  const { game, pad } = await openWithPad(t);
  await game.page.focus('input');
  await pad.plug();
  await pad.hold({ down: [A, START] }, 300);
  assert.deepEqual([await game.phase(), await game.page.evaluate('pad.reads')], ['home', 0]);
  await game.read((element) => element.focus());
  await pad.hold({}, 300);
  assert.deepEqual([await game.phase(), await pad.focused()], ['home', 'Play']);
  await game.page.focus('input');
  await game.advance(11_000);
  assert.equal(await framesInASecond(game), 0);
});

test('plugged in late, a gamepad alone plays a level, with its menus, its pause and its rumble', async (t) => {
  const { game, pad } = await openWithPad(t, 'mode="levels"');
  await game.read((element) => element.focus());
  await pad.plug();
  await pad.hold({ down: [A] }, 300);
  assert.equal(await game.phase(), 'ready', 'the press of Play doesn’t start the clock');
  await pad.hold({ down: [] });

  await pad.tap(START);
  assert.deepEqual([await game.phase(), await pad.focused()], ['paused', 'Resume']);
  await pad.hold({ axes: [0, 1] }, 200);
  await pad.hold({ axes: [0, 0] });
  assert.equal(await pad.focused(), 'Retry');
  await pad.tap(UP);
  await pad.tap(A);
  assert.equal(await game.phase(), 'ready');

  while ((await game.phase()) !== 'result') {
    const { hold, tap } = bot.keysFor(await game.round());
    const axis = (less, more) => hold.includes(more) - hold.includes(less);
    const down = hold.map((key) => BUTTON_OF_KEY[key]);
    await pad.hold({ axes: [axis('KeyA', 'KeyD'), axis('KeyW', 'KeyS')], down: [...down, BUTTON_OF_KEY[tap]] });
    await pad.hold({ down }, 150);
  }
  await pad.hold({ axes: [0, 0], down: [] });
  // The shield's animation runs in real time, which a busy machine may have used up.
  await game.read(({ shadowRoot }) => void shadowRoot.querySelector('.menus').getAnimations().at(-1)?.pause());
  await pad.tap(A);
  const levelEvents = (await game.types()).filter((type) => type.startsWith('og-level-'));
  assert.deepEqual(
    [await game.phase(), ...levelEvents],
    ['result', 'og-level-start', 'og-level-complete'],
    'The bot didn’t win level 1 by gamepad',
  );
  assert.ok((await game.page.evaluate('pad.rumbles.length')) > 0, 'Winning a level never shook the pad. See `rumbles`');
  await game.finishAnimations();
  await pad.tap(DOWN);
  assert.equal(await pad.focused(), 'Next level');
  await pad.tap(A);
  assert.deepEqual([await game.phase(), (await game.round()).level], ['ready', 2]);
});

test('a stick at rest starts nothing, and a gamepad that is unplugged pauses its round', async (t) => {
  const { game, pad } = await openWithPad(t);
  await game.click('Play');
  await pad.plug();
  await pad.hold({ axes: [0.1, -0.15] }, 300);
  assert.equal(await game.phase(), 'ready');
  await pad.tap({ ...BUTTON_OF_KEY, ...CROSS }[bot.OPENING_KEY]);
  await pad.hold({ down: [WAY] });
  assert.equal(await game.phase(), 'playing', 'The bot’s OPENING_KEY, on a gamepad, starts no round');
  await pad.hold({}, bot.LEAD_IN_MS ?? 0);
  await pad.hold({ down: [WAY, START] });
  await pad.hold({ down: [WAY] });
  await pad.hold({ down: [WAY, START] }, 300);
  const place = async () => JSON.stringify(await game.round(), (key, value) => (/Ms$/.test(key) ? 0 : value));
  const before = await place();
  await pad.hold({ down: [WAY] }, 150);
  assert.notEqual(await place(), before, 'A direction held through Resume changes nothing in `round`. See WALKING_KEY');
  await pad.hold({ plugged: false });
  assert.equal(await game.phase(), 'paused');
});
