import assert from 'node:assert/strict';
import 'lit/html.js';

const before = Reflect.ownKeys(globalThis);
const { dailySeed, mergeSaves, MonsterBlock, readChallenge } = await import('game-monster-block');

assert.deepEqual(Reflect.ownKeys(globalThis), before);
assert.equal(globalThis.customElements?.get('og-monster-block'), undefined);
assert.equal(typeof MonsterBlock.prototype.play, 'function');
assert.equal(mergeSaves('{"version":1,"gameId":"game-monster-block","currentLevel":4}', null).currentLevel, 4);
assert.equal(dailySeed(new Date('2026-03-04T23:59:00Z')), 20260304);
assert.deepEqual(readChallenge('/play?block=7&beat=1200'), { block: 7, beat: 1200 });
