// The clip. It is recorded in real time, and read back with ffmpeg and box by box.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { countPixels, open as openAny } from '../harness.js';
import { durations } from '../mp4.js';
import { watchResources } from '../watch.js';

const open = (t, options) => openAny(t, { ...options, full: true });
const SMALL = '<og-monster-block seed="1" quality="low"></og-monster-block>';
const H264 = 'video/mp4;codecs=avc1';
const H264_AAC = `${H264},mp4a.40.2`;

/** Plays a few drawn frames at a real pace, pauses for four seconds, plays on, and returns the real seconds of play. */
async function film(game, midway) {
  const act = async () => {
    for (const key of 'AAWWDDSSAAWW') {
      await game.hold(`Key${key}`, 'Space');
      await game.advance(150, { frameMs: 150, draw: true });
      // The browser captures a canvas when it next paints.
      await game.page.evaluate('probe.settle()');
      await game.page.waitForTimeout(100);
    }
  };
  await game.page.evaluate(() => {
    window.filmed = 0;
    const { createBuffer } = AudioContext.prototype;
    AudioContext.prototype.createBuffer = function (...args) {
      return createBuffer.apply((window.audio = this), args);
    };
    for (const [name, sign] of Object.entries({ start: -1, resume: -1, pause: 1, stop: 1 })) {
      const call = MediaRecorder.prototype[name];
      MediaRecorder.prototype[name] = function () {
        const before = this.state;
        call.call(this);
        if (this.state !== before) window.filmed += (sign * Date.now()) / 1000;
      };
    }
  });
  await game.click('Play');
  await game.page.waitForFunction('window.audio?.state !== "suspended"', null, { polling: 20 });
  await act();
  await game.page.keyboard.press('Escape');
  await midway?.();
  await game.page.waitForTimeout(4000);
  await game.click('Resume');
  await act();
  await game.runOutTheClock();
  await game.advance(1500, { draw: true });
  return game.page.evaluate('filmed');
}

const webmOnly = () => {
  const { isTypeSupported } = MediaRecorder;
  MediaRecorder.isTypeSupported = (type) => !type.includes('mp4') && isTypeSupported(type);
};

for (const [name, options, midway] of [
  ['unmuted', {}],
  ['muted', { markup: SMALL.replace('seed', 'muted seed') }],
  [
    'resized, where there is only WebM',
    { before: webmOnly },
    (game) => game.page.setViewportSize({ width: 600, height: 340 }),
  ],
]) {
  test(`the clip, ${name}, has a fixed size, a real duration and changing frames`, async (t) => {
    const game = await open(t, { markup: SMALL, viewport: { width: 330, height: 560 }, ...options });
    const seconds = await film(game, () => midway?.(game));
    const [download] = await Promise.all([game.page.waitForEvent('download'), game.click('Download: Clip')]);
    const clip = { name: download.suggestedFilename(), path: await download.path() };
    const { format, streams } = JSON.parse(
      execFileSync('ffprobe', ['-v', 'error', '-show_format', '-show_streams', '-of', 'json', clip.path]),
    );
    const video = streams.find(({ codec_type }) => codec_type === 'video');
    const supports = (type) => game.page.evaluate((type) => MediaRecorder.isTypeSupported(type), type);
    const [hasH264, hasAac] = [await supports(H264), await supports(H264_AAC)];
    const sound = name === 'muted' ? [] : hasAac ? ['aac'] : hasH264 ? [] : ['opus'];
    assert.deepEqual(
      streams.filter((stream) => stream !== video).map(({ codec_name }) => codec_name),
      sound,
    );
    const extension = hasH264 ? 'mp4' : 'webm';
    assert.deepEqual(
      [clip.name, format.format_name.includes(extension), video.codec_name === 'h264'],
      [`monster-block-1.${extension}`, true, hasH264],
    );
    assert.ok(
      format.duration > 1 && format.duration < seconds + 2,
      `${format.duration} s for ${seconds} s of play and a 4 s pause`,
    );
    if (hasH264) {
      const { movie, tracks } = durations(readFileSync(clip.path));
      assert.equal(tracks.length, streams.length);
      assert.equal(movie, Math.max(...tracks.map(({ track }) => track)));
      for (const { track, media, samples } of tracks) {
        assert.ok(Math.abs(media - track) < 0.001, `mdhd says ${media} s, and tkhd ${track} s`);
        assert.ok(Math.abs(media - samples) < 0.1, `mdhd says ${media} s, and the samples ${samples} s`);
      }
    }

    const frames = execFileSync('ffmpeg', [
      '-v',
      'fatal',
      '-i',
      clip.path,
      '-an',
      '-autoscale',
      '0',
      '-f',
      'framemd5',
      '-',
    ])
      .toString()
      .split('\n')
      .filter((line) => /^\d/.test(line));
    const column = (index) => new Set(frames.map((line) => line.split(',').at(index)));
    assert.deepEqual([video.width, video.height, column(-2).size, column(-1).size >= 8], [544, 960, 1, true]);

    const { stderr } = spawnSync('ffmpeg', ['-i', clip.path, '-af', 'volumedetect', '-f', 'null', '-'], {
      encoding: 'utf8',
    });
    assert.equal(Number(/max_volume: (\S+)/.exec(stderr)?.[1] ?? -99) > -30, sound.length > 0);
  });
}

test('on a phone, whose result leaves little room for the city, the clip ends with the city in full view', async (t) => {
  const game = await open(t, { markup: SMALL, viewport: { width: 360, height: 640 } });
  await game.begin();
  await game.filmed();
  await game.runOutTheClock();
  for (let frame = 0; frame < 8; frame++) {
    await game.advance(200, { frameMs: 200, draw: true });
    await game.page.evaluate('probe.settle()');
    await game.page.waitForTimeout(100);
  }
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click('Download: Clip')]);
  // The last frame, without the score.
  const filter = ['-vf', 'reverse,crop=iw:ih-130:0:130', '-frames:v', '1', '-c:v', 'png', '-f', 'image2pipe', '-'];
  const last = PNG.sync.read(execFileSync('ffmpeg', ['-v', 'fatal', '-i', await download.path(), ...filter]));
  const city = countPixels(last, (red, green, blue) => red + green + blue < 600) / (last.width * last.height);
  assert.ok(city > 0.3, `The city fills ${city} of the frame`);
});

test('recording="off" starts no recorder, and turned off in a round ends the one there is', async (t) => {
  const game = await open(t, { before: watchResources });
  const recorders = () => game.page.evaluate('held().recorders');
  await game.begin();
  assert.equal(await recorders(), 0);
  await game.set({ recording: 'on', state: null });
  await game.click('Pause');
  await game.click('Retry');
  await game.begin();
  assert.equal(await recorders(), 1);
  await game.set({ recording: 'off' });
  await game.runOutTheClock();
  await game.advance(2000);
  assert.deepEqual([await recorders(), /Clip/.test(await game.text())], [0, false]);
});

/** Gives the page `sound()`, which counts the endless sources that are running and the links into taps. */
function watchTaps() {
  const [sources, links] = [new Set(), new Set()];
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(this, ...args);
      return result;
    };
  };
  window.taps = 0;
  after(AudioContext.prototype, 'createMediaStreamDestination', () => window.taps++);
  after(AudioContext.prototype, 'createBuffer', (context) => (window.audio = context));
  after(MediaRecorder.prototype, 'start', (recorder) => (window.recorder = recorder));
  after(ConstantSourceNode.prototype, 'start', (source) => sources.add(source));
  after(ConstantSourceNode.prototype, 'stop', (source) => sources.delete(source));
  after(AudioNode.prototype, 'connect', (from, to) => to.stream && links.add({ from, to }));
  after(AudioNode.prototype, 'disconnect', (from, to) => {
    for (const link of links) if (link.from === from && link.to === (to ?? link.to)) links.delete(link);
  });
  window.sound = () => ({ sources: sources.size, links: links.size });
}

const SILENCE = { sources: 0, links: 0 };

/** Starts a round once the audio is running, so that it is tapped. */
async function beginWithSound(t, prepare) {
  const game = await open(t, { markup: SMALL, before: watchTaps });
  if (prepare) await game.page.evaluate(prepare);
  await game.click('Play');
  await game.page.waitForFunction('audio.state === "running"', null, { polling: 20 });
  await game.begin();
  assert.equal(await game.page.evaluate('taps'), 1);
  return game;
}

for (const [ending, end] of Object.entries({
  'the round ends': (game) => game.runOutTheClock().then(() => game.advance(2000)),
  'the player retries': (game) => game.click('Pause').then(() => game.click('Retry')),
  'recording is turned off': (game) => game.set({ recording: 'off' }),
  'the element is removed': (game) => game.read((element) => (element.remove(), probe.settle())),
  'the browser stops the recorder': (game) =>
    game.page.evaluate('new Promise((resolve) => (recorder.addEventListener("stop", resolve), recorder.stop()))'),
})) {
  test(`no source or tap is left when ${ending}`, async (t) => {
    const game = await beginWithSound(t);
    assert.deepEqual(await game.page.evaluate('sound()'), { sources: 1, links: 2 });
    await end(game);
    assert.deepEqual(await game.page.evaluate('sound()'), SILENCE);
  });
}

for (const [failure, prepare] of Object.entries({
  'there is no recorder': 'delete window.MediaRecorder',
  'there is no format': 'void (MediaRecorder.isTypeSupported = () => false)',
  'the canvas can’t be captured': 'delete HTMLCanvasElement.prototype.captureStream',
  'the recorder refuses to start': 'void (MediaRecorder.prototype.start = () => { throw Error() })',
})) {
  test(`no source or tap is left when ${failure}`, async (t) => {
    const game = await beginWithSound(t, prepare);
    assert.deepEqual(await game.page.evaluate('sound()'), SILENCE);
  });
}

const AUTO = '<og-monster-block seed="1"></og-monster-block>';
const widthOf = (game) => game.read(({ shadowRoot }) => shadowRoot.querySelector('canvas').width);

/** Plays a round in frames that are too slow, up to its result. */
async function struggle(t, options) {
  const game = await open(t, {
    markup: AUTO,
    viewport: { width: 330, height: 560 },
    before: watchResources,
    ...options,
  });
  const recorders = () => game.page.evaluate('held().recorders');
  await game.begin();
  const width = await widthOf(game);
  assert.equal(await recorders(), 1);
  while (await recorders()) await game.advance(100);
  assert.equal(await widthOf(game), width, 'filming stops before the picture is lowered');
  await game.play(({ destroyed }) => destroyed > 2);
  assert.ok((await widthOf(game)) < width);
  await game.runOutTheClock();
  await game.advance(2000);
  return { game, recorders };
}

test('a machine that struggles stops filming first, and Clip then films the replay', async (t) => {
  const { game, recorders } = await struggle(t);
  const [round, state] = [await game.round(), await game.get('state')];
  await game.forgetEvents();
  await game.click('Download: Clip');
  assert.deepEqual([await recorders(), await game.element.getByRole('dialog').isVisible()], [1, false]);
  await game.filmed();
  const saving = game.page.waitForEvent('download');
  for (let second = 0; second < 50; second += 3) {
    await game.advance(3000, { frameMs: 200, draw: true });
    await game.page.evaluate('probe.settle()');
    assert.deepEqual([await game.phase(), await game.round()], ['result', round]);
    if (await recorders())
      assert.ok(!(await game.element.getByRole('dialog').isVisible()), 'the result waits for the file');
  }
  const frames = execFileSync('ffmpeg', [
    '-v',
    'fatal',
    '-i',
    await (await saving).path(),
    '-an',
    '-f',
    'framemd5',
    '-',
  ]);
  assert.ok(new Set(`${frames}`.match(/\w{32}$/gm)).size >= 8, 'the clip has changing frames');
  assert.deepEqual([await game.types(), await game.get('state'), await recorders()], [['og-export'], state, 0]);
  assert.equal(await game.read(({ shadowRoot }) => shadowRoot.activeElement.role), 'dialog');

  await game.click('Retry');
  await game.begin();
  assert.equal(await recorders(), 0, 'it doesn’t try to film and play at once again');
});

for (const [way, leave, phase] of [
  ['Esc is pressed', (game) => game.page.keyboard.press('Escape'), 'result'],
  ['Stop is pressed', (game) => game.click('Stop'), 'result'],
  ['the element is hidden', (game) => game.set({ hidden: true }).then(() => game.set({ hidden: false })), 'result'],
  ['the host goes home', (game) => game.read((element) => element.home()), 'home'],
])
  test(`filming a replay leaves nothing behind when ${way}`, async (t) => {
    const { game, recorders } = await struggle(t);
    await game.click('Download: Clip');
    await game.read(({ shadowRoot }) => shadowRoot.querySelector('.clip').dispatchEvent(new Event('click')));
    await game.advance(5000);
    await leave(game);
    await game.advance(60_000, { frameMs: 200 });
    assert.deepEqual([await game.phase(), await recorders(), await game.details('og-export')], [phase, 0, []]);
    if (phase === 'home') await game.quickRound();
    await game.click('Download: Clip');
    assert.equal(await recorders(), 1);
  });
