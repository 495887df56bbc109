// Renders every sound offline, through the game's own synthesiser and limiter.
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../../core/test/harness.js';
import { GAME } from '../../tooling/src/paths.ts';
import { COMMON_SOUNDS } from '../../core/src/sound/sounds.ts';

/** The kit's styles can't be imported in Node, so its modules are bundled. */
const bundled = (contents, options) =>
  build({ stdin: { contents, resolveDir: GAME }, bundle: true, write: false, loader: { '.css': 'empty' }, ...options });
const own = await bundled(`export { SOUNDS } from './src/sounds.ts'`, { format: 'esm', platform: 'node' });
const SOUNDS = {
  ...COMMON_SOUNDS,
  ...(await import(`data:text/javascript,${encodeURIComponent(own.outputFiles[0].text)}`)).SOUNDS,
};

const RATE = 44_100;
const synth = await bundled(`export { Synth } from 'og-core'`, { globalName: 'og' });

/** Peak, loudness over the loudest 50 ms, and the energy of each semitone in each 50 ms. Each of `plays` is a call. */
async function listen(page, plays) {
  return page.evaluate(
    async ([plays, rate]) => {
      const context = new OfflineAudioContext(1, rate * 1.5, rate);
      const voice = new window.og.Synth(context);
      // The limiter fades in when it is new.
      for (const [notes, pitch] of plays) voice.play(notes, 0.3, pitch);
      const samples = (await context.startRendering()).getChannelData(0).subarray(rate * 0.3);
      const windows = Array.from({ length: 24 }, (_, index) =>
        samples.subarray(index * rate * 0.05, (index + 1) * rate * 0.05),
      );
      const energy = (part, hertz) => {
        let [real, imaginary] = [0, 0];
        part.forEach((sample, at) => {
          real += sample * Math.cos((2 * Math.PI * hertz * at) / rate);
          imaginary += sample * Math.sin((2 * Math.PI * hertz * at) / rate);
        });
        return Math.hypot(real, imaginary);
      };
      const semitones = Array.from({ length: 84 }, (_, step) => 55 * 2 ** (step / 12));
      return {
        peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
        loudness: Math.max(
          ...windows.map((part) => Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / part.length)),
        ),
        spectrum: windows.slice(0, 16).map((part) => semitones.map((hertz) => energy(part, hertz))),
      };
    },
    [plays, RATE],
  );
}

function likeness(a, b) {
  const dot = (x, y) => x.reduce((sum, value, at) => sum + value * y[at], 0);
  const [x, y] = [a.spectrum.flat(), b.spectrum.flat()];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

test('rendered offline', async (t) => {
  const { page } = await open(t, { markup: '', wait: false });
  await page.addScriptTag({ content: synth.outputFiles[0].text });
  const heard = {};
  for (const [name, notes] of Object.entries(SOUNDS)) heard[name] = await listen(page, [[notes]]);

  await t.test('each sound is audible', () => {
    for (const [name, { loudness }] of Object.entries(heard))
      assert.ok(loudness > 0.02, `${name} is at ${loudness}, under -34 dB`);
  });

  await t.test('each differs from every other', () => {
    const names = Object.keys(heard);
    for (const a of names) {
      for (const b of names.filter((name) => name > a))
        assert.ok(likeness(heard[a], heard[b]) < 0.8, `${a} and ${b}: ${likeness(heard[a], heard[b])}`);
    }
  });

  await t.test('a sound is like itself by the same measure', async () => {
    assert.ok(likeness(heard.hit, await listen(page, [[SOUNDS.hit]])) > 0.9);
  });

  await t.test('all of them at once, twice over, do not clip', async () => {
    const all = Object.values(SOUNDS).map((notes) => [notes]);
    const { peak } = await listen(page, [...all, ...all]);
    assert.ok(peak > 0.3 && peak < 1, `the peak is ${peak}`);
  });
});

function watchNotes() {
  window.pitches = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value) window.pitches.push(value);
    return setValueAtTime.call(this, value, time);
  };
}

test('in play, a miss and a hit differ, the chime climbs with the combo, and muted is silent', async (t) => {
  const game = await open(t, { before: watchNotes });
  const pitchesOf = async (act) => {
    await game.page.evaluate('pitches.length = 0');
    await act();
    await game.advance(500);
    return game.page.evaluate('pitches');
  };
  const claw = () => game.page.keyboard.press('Space');
  await game.click('Play');
  while (!(await pitchesOf(claw)).length) await game.settle();
  assert.deepEqual(await pitchesOf(claw), [SOUNDS.miss[0][1]]);

  const pitches = await pitchesOf(() => game.play(({ combo }) => combo >= 4));
  const chimes = [1, 2, 3, 4]
    .map((combo) => SOUNDS.combo[0][1] * 2 ** (combo / 12))
    .filter((pitch) => pitches.includes(pitch));
  assert.ok(chimes.length >= 3, `${chimes}`);

  await game.set({ muted: true });
  assert.deepEqual(await pitchesOf(() => game.play(({ destroyed }) => destroyed >= 8)), []);
});
