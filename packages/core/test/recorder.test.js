import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDuration } from '../src/recorder.ts';

function webm(duration) {
  const bytes = Buffer.alloc(2000, 7);
  bytes.set([0x44, 0x89, 0x88], 86);
  bytes.writeDoubleBE(duration, 89);
  return bytes;
}

test('a WebM with no duration is given one, and one that has it is left alone', async () => {
  for (const [written, expected] of [
    [0, 4500.5],
    [1234, 1234],
  ]) {
    const video = await withDuration(new Blob([webm(written)], { type: 'video/webm;codecs=vp8' }), 4500.5);
    assert.deepEqual([Buffer.from(await video.arrayBuffer()), video.type], [webm(expected), 'video/webm']);
  }
});
