import assert from 'node:assert/strict';
import 'lit';

const before = Reflect.ownKeys(globalThis);
const { dailySeed, MonsterBlock, readChallenge } = await import('game-monster-block');

assert.deepEqual(Reflect.ownKeys(globalThis), before);
assert.equal(globalThis.customElements?.get('og-monster-block'), undefined);
assert.equal(typeof MonsterBlock.prototype.play, 'function');
assert.equal(dailySeed(new Date('2026-03-04T23:59:00Z')), 20260304);
assert.deepEqual(readChallenge('/play?block=7&beat=1200'), { block: 7, beat: 1200 });
