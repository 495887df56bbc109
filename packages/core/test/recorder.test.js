// The recorder, on a stand-in for the browser's that gives whatever file a test asks for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Recorder } from '../src/features/clip/recorder.ts';
import { durations } from './mp4.js';

const H264 = 'video/mp4;codecs=avc1';
const H264_AAC = `${H264},mp4a.40.2`;
const WEBM = 'video/webm';

/** Films 4,500.5 ms in a browser that has these `types` and writes these `bytes`. */
async function record(t, { types, bytes = Buffer.alloc(9), hasSound = true }) {
  let asked;
  globalThis.MediaStream = class {
    constructor(tracks) {
      this.getTracks = () => tracks;
    }
  };
  globalThis.MediaRecorder = class {
    static isTypeSupported = (type) => types.includes(type);
    constructor(stream, options) {
      this.stream = stream;
      asked = { ...options, kinds: stream.getTracks().map(({ kind }) => kind) };
    }
    start() {
      this.state = 'recording';
    }
    stop() {
      this.state = 'inactive';
      queueMicrotask(() => this.ondataavailable({ data: new Blob([bytes]) }));
    }
  };
  const track = (kind) => ({ kind, stop() {} });
  const canvas = { captureStream: () => new MediaStream([track('video')]) };
  const clock = t.mock.method(performance, 'now', () => 0);
  const recorder = new Recorder(canvas, hasSound ? [track('audio')] : []);
  clock.mock.mockImplementation(() => 4500.5);
  recorder.stop();
  clock.mock.restore();
  const file = await recorder.file;
  return { ...asked, type: file.type, bytes: Buffer.from(await file.arrayBuffer()) };
}

test('the format is H.264 with AAC, else H.264 with no sound, else WebM', async (t) => {
  for (const [types, hasSound, expected] of [
    [[H264_AAC, H264, WEBM], true, [H264_AAC, ['video', 'audio'], 'video/mp4']],
    [[H264_AAC, H264, WEBM], false, [H264, ['video'], 'video/mp4']],
    [[H264, WEBM], true, [H264, ['video'], 'video/mp4']],
    [['video/mp4', WEBM], true, [WEBM, ['video', 'audio'], WEBM]],
  ]) {
    const { mimeType, kinds, type } = await record(t, { types, hasSound });
    assert.deepEqual([mimeType, kinds, type], expected);
  }
  await assert.rejects(record(t, { types: ['video/mp4'] }));
});

test('the bitrates keep a 47 s clip under 16 MB, even if the encoder overshoots by a quarter', async (t) => {
  const { videoBitsPerSecond, audioBitsPerSecond } = await record(t, { types: [H264_AAC] });
  assert.ok(((videoBitsPerSecond + audioBitsPerSecond) / 8) * 47 * 1.25 < 16e6);
});

function webm(duration) {
  const bytes = Buffer.alloc(5000, 7);
  bytes.set([0x44, 0x89, 0x88], 86);
  bytes.writeDoubleBE(duration, 89);
  return bytes;
}

test('a WebM with no duration is given one, and one that has it is left alone', async (t) => {
  for (const [written, expected] of [
    [0, 4500.5],
    [1234, 1234],
  ]) {
    assert.deepEqual((await record(t, { types: [WEBM], bytes: webm(written) })).bytes, webm(expected));
  }
});

/** Each part is bytes, or a number of 32 bits. */
function box(name, ...parts) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  const body = Buffer.concat(parts.map((part) => (typeof part === 'number' ? word(part) : part)));
  return Buffer.concat([word(body.length + 8), Buffer.from(name), body]);
}

/** A 9 s movie. Each track is its timescale, and the duration in its `mdhd`. */
function mp4(version, movieScale, ...tracks) {
  const time = (value) => (version ? [0, value] : [value]);
  const head = [version << 24, ...time(3881049000), ...time(3881049000)];
  const trak = ([timescale, duration], index) =>
    box(
      'trak',
      box('tkhd', ...head, index + 1, 0, ...time(9 * movieScale), Buffer.alloc(60)),
      box('mdia', box('mdhd', ...head, timescale, ...time(duration), 0), box('minf', Buffer.alloc(400))),
    );
  const mvhd = box('mvhd', ...head, movieScale, ...time(9 * movieScale), Buffer.alloc(80));
  return Buffer.concat([box('ftyp', 0), box('moov', mvhd, ...tracks.map(trak)), box('mdat', Buffer.alloc(5000, 7))]);
}

test('milliseconds in an MP4’s mdhd are put into each track’s own timescale', async (t) => {
  const { bytes } = await record(t, { types: [H264_AAC], bytes: mp4(1, 1000, [30_000, 9000], [48_000, 9000]) });
  const { movie, tracks } = durations(bytes);
  assert.deepEqual([movie, ...tracks.flatMap(({ track, media }) => [track, media])], [9, 9, 9, 9, 9]);
  assert.deepEqual(bytes, mp4(1, 1000, [30_000, 270_000], [48_000, 432_000]));
});

test('an MP4 that is right, or is cut short anywhere in a box, keeps its bytes', async (t) => {
  const right = [0, 1].flatMap((version) => [
    mp4(version, 1000, [30_000, 270_000], [48_000, 432_000]),
    mp4(version, 600, [600, 5400], [44_100, 396_900]),
    mp4(version, 1000, [30_000, 0]),
  ]);
  const cut = Array.from({ length: 320 }, (_, index) => right[3].subarray(0, index + 1));
  for (const bytes of [...right, ...cut])
    assert.deepEqual((await record(t, { types: [H264_AAC], bytes })).bytes, bytes);
});
