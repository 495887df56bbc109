// Sharing a keyboard, focus and sound with the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, pageOf, publish, Tester } from '../harness.js';

const TAG = '<og-monster-block seed="1" recording="off"></og-monster-block>';
const position = (game) => game.read(({ round: { monster } }) => [monster.x, monster.z]);

function noteCancelledKeys() {
  window.cancelled = [];
  const note = (event) => event.defaultPrevented && window.cancelled.push(event.code);
  // This is the only listener that hears the game's keys, and it hears them before the game does.
  addEventListener('keydown', (event) => setTimeout(note, 0, event), true);
}

test('it never takes focus on load, hears keys only with focus, and cancels only game keys in a round', async (t) => {
  const markup = `<form onsubmit="console.log('submitted'); return false"><input autofocus>${TAG}</form>`;
  const game = await open(t, { markup, before: noteCancelledKeys });
  await game.page.keyboard.type('wasd er');
  assert.deepEqual([await game.page.inputValue('input'), await game.phase()], ['wasd er', 'home']);

  await game.click('Bolt');
  await game.page.keyboard.press('ArrowDown');
  await game.click('Play');
  for (const key of ['KeyW', 'Space', 'KeyQ', 'F2', 'Control+KeyS', 'Alt+KeyD', 'Shift+ArrowLeft'])
    await game.page.keyboard.press(key);
  await game.settle();
  assert.deepEqual(await game.page.evaluate('cancelled'), ['KeyW', 'Space', 'ArrowLeft']);

  await game.advance(100);
  await game.page.click('input');
  await game.page.keyboard.type('!');
  assert.deepEqual(
    [await game.phase(), await game.page.evaluate('document.activeElement.value.includes("!")')],
    ['paused', true],
  );
});

test('typing in a slotted field is the host’s', async (t) => {
  const game = await open(t, { markup: '<og-monster-block><input slot="host-controls"></og-monster-block>' });
  await game.begin();
  await game.page.locator('input').pressSequentially('wear ');
  assert.deepEqual([await game.page.inputValue('input'), await game.phase()], ['wear ', 'paused']);
});

test('of two games, only the one with focus plays', async (t) => {
  const first = await open(t, { markup: `<style>og-monster-block { height: 320px }</style>${TAG}${TAG}` });
  const second = new Tester(first.page, first.page.locator('og-monster-block').last());
  await second.started();
  await first.begin();
  await second.begin();
  await second.hold('KeyS', 'KeyA');
  await second.advance(500);
  assert.deepEqual([await first.phase(), await position(first)], ['paused', [0, 10.4]]);
  assert.ok((await position(second))[1] > 13);
});

test('AZERTY and Cyrillic layouts steer by key position', async (t) => {
  const ends = [];
  for (const [up, right] of [
    ['w', 'd'],
    ['z', 'd'],
    ['ц', 'в'],
  ]) {
    const game = await open(t);
    await game.click('Play');
    const keyboard = await game.page.context().newCDPSession(game.page);
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: up });
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyD', key: right });
    await game.advance(1000);
    ends.push(await position(game));
  }
  assert.deepEqual([ends[1], ends[2], ends[0][1] < 4], [ends[0], ends[0], true]);
});

for (const [name, swallow] of Object.entries({
  Cmd: (game) => game.page.keyboard.press('Meta'),
  'another window': (game) => game.page.evaluate(() => dispatchEvent(new Event('blur'))),
})) {
  test(`no key sticks when ${name} swallows its key-up`, async (t) => {
    const game = await open(t);
    await game.begin();
    await game.hold('KeyS', 'KeyD');
    await game.advance(300);
    await swallow(game);
    await game.advance(400);
    const stopped = await position(game);
    await game.advance(1000);
    assert.deepEqual([await position(game), stopped[0] > 1], [stopped, true]);
  });
}

test('a tap shorter than a frame counts, and either of two keys keeps a direction held', async (t) => {
  const game = await open(t);
  await game.click('Play');
  await game.page.keyboard.press('KeyE');
  await game.advance(17);
  assert.equal((await game.round()).monster.holding, true);
  await game.hold('KeyS', 'ArrowDown', 'KeyA');
  await game.hold('ArrowDown', 'KeyA');
  await game.advance(500);
  const [x, z] = await position(game);
  assert.ok(x === 0 && z > 13);
});

test('a claw key still held as the round ends neither scrolls the page nor presses a button', async (t) => {
  const game = await open(t, { markup: `${TAG}<div style="height: 3000px"></div>`, before: noteCancelledKeys });
  await game.begin();
  await game.hold('Space');
  await game.advance(46_000, { frameMs: 200 });
  await game.page.keyboard.down('Space');
  await game.hold();
  await game.settle();
  assert.deepEqual([await game.phase(), await game.page.evaluate('cancelled')], ['result', ['KeyR', 'Space', 'Space']]);
});

test('a whole game can be played by keyboard alone, and focus is never trapped or dropped', async (t) => {
  const game = await open(t, { markup: `${TAG}<a href="#">after</a>` });
  const focused = () =>
    game.read(
      ({ shadowRoot: { activeElement: node } }) =>
        node && (node.ariaLabel ?? node.getAttribute('role') ?? node.textContent.trim()),
    );
  const tabTo = async (name) => {
    for (let presses = 0; (await focused()) !== name; presses++) {
      assert.ok(presses < 12, `${name} can't be reached`);
      await game.page.keyboard.press('Tab');
    }
  };
  const press = async (key) => (
    await game.page.keyboard.press(key),
    await game.settle(),
    [await game.phase(), await focused()]
  );

  await tabTo('Bongo');
  assert.deepEqual(await press('Space'), ['home', 'Bongo']);
  await tabTo('Play');
  assert.notEqual(await game.read(({ shadowRoot }) => getComputedStyle(shadowRoot.activeElement).outlineStyle), 'none');
  assert.deepEqual(await press('Enter'), ['ready', 'Monster Block']);
  assert.deepEqual(await press('Escape'), ['paused', 'Resume']);
  assert.deepEqual(await press('Space'), ['ready', 'Monster Block']);
  await game.finishAnimations();
  assert.deepEqual(await press('Tab'), ['paused', 'Resume']);
  assert.deepEqual(await press('Enter'), ['ready', 'Monster Block']);
  await game.quickRound();
  assert.equal(await focused(), 'dialog');
  assert.match(await game.element.getByRole('status').last().textContent(), /Noisy neighbour\. Score \d+/);
  await game.finishAnimations();
  await tabTo('Home');
  assert.deepEqual(await press('Enter'), ['home', 'Play']);
  await game.page.keyboard.press('Tab');
  assert.equal(await game.page.evaluate('document.activeElement.textContent'), 'after');
});

test('audio starts in the Play gesture, is tried again on later ones, and is never waited for', async (t) => {
  const before = () => {
    window.audio = [];
    for (const type of ['click', 'keydown']) {
      addEventListener(type, () => (window.gesture = type), true);
      addEventListener(type, () => (window.gesture = undefined));
    }
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio.push(`new in ${window.gesture}`);
      }
      get state() {
        return 'suspended';
      }
      resume() {
        window.audio.push(`resume in ${window.gesture}`);
        return new Promise(() => {});
      }
    };
  };
  const game = await open(t, { markup: '<og-monster-block seed="1"></og-monster-block>', before });
  assert.deepEqual(await game.page.evaluate('audio'), []);
  await game.click('Play');
  await game.begin();
  assert.deepEqual(await game.page.evaluate('audio'), ['new in click', 'resume in click', 'resume in keydown']);
});

test('a page that calls play() with no gesture gets no audio context and no warning', async (t) => {
  const script = `<script>addEventListener('og-ready', ({ target }) => (target.play(), console.log('played', window.made)));
    window.AudioContext = function () { window.made = true }</script>`;
  const game = await open(t, { url: 'about:blank', wait: false, allow: /^played undefined$/ });
  const said = game.page.waitForEvent('console');
  await game.page.goto(publish(pageOf(TAG + script)));
  assert.equal((await said).text(), 'played undefined');
});

test('play() in an og-ready listener takes focus, so the keys work at once', async (t) => {
  const game = await open(t, {
    markup: `${TAG}<script>addEventListener('og-ready', ({ target }) => target.play())</script>`,
  });
  await game.hold('KeyW');
  await game.advance(200);
  assert.equal(await game.phase(), 'playing');
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`in a cross-origin iframe ${sandbox}, keys work after a click`, async (t) => {
    const inner = publish(pageOf(TAG)).replace('127.0.0.1', 'localhost');
    const { page } = await open(t, {
      markup: `<iframe ${sandbox} src="${inner}" width="700" height="620"></iframe><input>`,
      wait: false,
    });
    const game = new Tester(page, page.frameLocator('iframe').locator('og-monster-block'));
    await game.started();
    await game.click('Play');
    assert.equal((await game.play(({ destroyed }) => destroyed > 1)).destroyed > 1, true);
    await page.click('input');
    assert.equal(await game.phase(), 'paused');
  });
}
